package org.tessera.bench;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;

/** One of the benchmark's tables. Its first column is always the name of a row. */
record Section(String name, String title, List<String> columns, List<Row> rows) {
    /**
     * Work that gives one or more lines of the table.
     *
     * @param isUsual false for the larger input of work that is measured at two sizes
     */
    record Row(String name, boolean isUsual, Measure measure) {
        Row(String name, Measure measure) {
            this(name, true, measure);
        }

        /** A row for each size of input, which its first cell gives. */
        static Stream<Row> sized(String name, String unit, List<Integer> sizes, SizedMeasure measure) {
            return sizes.stream()
                    .map(size -> new Row(
                            name,
                            size.equals(sizes.get(0)),
                            table ->
                                    table.accept(ListUtils.union(List.of(Api.counted(size, unit)), measure.at(size)))));
        }
    }

    /** Hands over the cells of each line as soon as they are known. */
    @FunctionalInterface
    interface Measure {
        void into(Consumer<List<String>> table) throws Exception;
    }

    @FunctionalInterface
    interface SizedMeasure {
        List<String> at(int size) throws Exception;
    }

    /** Says that a row lacks something optional. */
    static final class Skipped extends RuntimeException {
        private static final long serialVersionUID = 1;

        Skipped(String option) {
            super("needs " + option);
        }
    }

    /** A usual size, and ten times it. */
    static List<Integer> tenfold(int usual) {
        return List.of(usual, 10 * usual);
    }
}
