package org.tessera.cli;

import java.util.List;
import org.tessera.core.InputException;
import org.tessera.core.Position;
import org.tessera.core.Settings;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads {@code X,Y}. */
final class PositionConverter implements ITypeConverter<Position> {
    static final String MEANING = "The column and row, from 0, of the stimulus's top-left corner on the retina.";

    @Override
    public Position convert(String text) {
        try {
            return Settings.asPosition(List.of(text.strip().split("\\s*,\\s*", -1)));
        } catch (InputException e) {
            throw new TypeConversionException("expected two whole numbers, X,Y, not '" + text + "'");
        }
    }
}
