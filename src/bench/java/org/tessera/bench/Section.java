package org.tessera.bench;

import java.util.List;

/** One of the benchmark's tables. Its first two columns are always a row's name and the size of its input. */
record Section(String title, List<String> columns, List<Row> rows) {
    /** Work that is measured at some sizes, a line of the table for each. */
    record Row(String name, String unit, List<Integer> sizes, Measure measure) {}

    /** Gives the cells of a line. */
    @FunctionalInterface
    interface Measure {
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
