package org.tessera.cli;

import java.util.List;
import java.util.function.Function;
import org.tessera.core.InputException;
import org.tessera.core.Position;
import org.tessera.core.Settings;
import org.tessera.core.Size;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an option's value that is two whole numbers, such as {@code 2,3} or {@code 5x2}. */
record NumberPair<T>(String mark, String expected, Function<Object, T> make) implements ITypeConverter<T> {
    static final NumberPair<Position> POSITION = new NumberPair<>(",", "two whole numbers, X,Y", Settings::asPosition);
    static final NumberPair<Size> SIZE = new NumberPair<>(
            "[xX×]", "a width and a height from 1 to " + Size.MAX_SIDE + ", such as 5x2", Settings::asSize);

    @Override
    public T convert(String text) {
        try {
            return make.apply(List.of(text.strip().split("\\s*" + mark + "\\s*", -1)));
        } catch (InputException e) {
            throw new TypeConversionException("expected " + expected + ", not '" + text + "'");
        }
    }
}
