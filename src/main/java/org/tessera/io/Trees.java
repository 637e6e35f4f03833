package org.tessera.io;

import static org.tessera.core.InputException.require;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tessera.core.InputException;
import org.tessera.core.Parameter;
import org.tessera.core.Settings;

/** Reads and writes YAML and JSON as maps, lists and scalars. Jackson's own mapper is too slow to start. */
public final class Trees {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();
    private static final JsonFactory YAML = YAMLFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(YAMLParser.Feature.EMPTY_STRING_AS_NULL)
            .enable(YAMLGenerator.Feature.INDENT_ARRAYS_WITH_INDICATOR)
            .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER)
            .build();

    private Trees() {}

    /** The keys and values of a YAML file. */
    public static Map<?, ?> readYaml(Path file) {
        return Failure.reading(file, () -> {
            require(!Files.isDirectory(file), "is a folder, not a YAML file");
            try (InputStream in = Files.newInputStream(file)) {
                // Counted as they come, since a pipe has no size.
                byte[] bytes = in.readNBytes((int) Limit.YAML_BYTES.most() + 1);
                Limit.YAML_BYTES.check(bytes.length);
                try (JsonParser parser = YAML.createParser(bytes)) {
                    return Settings.asMap(document(parser));
                }
            }
        });
    }

    /** One value written as YAML, such as {@code [0, 0, 12, 24]}. */
    public static @Nullable Object parseYaml(String text) {
        try (JsonParser parser = YAML.createParser(text)) {
            return document(parser);
        } catch (IOException e) {
            throw new InputException("'" + text + "' is not a YAML value", e);
        }
    }

    /** The keys and values of a JSON file. */
    public static Map<?, ?> readJson(Path file) {
        return Failure.reading(file, () -> {
            Limit.TABLE_BYTES.check(Files.size(file));
            return parseJson(Files.readAllBytes(file));
        });
    }

    /** The keys and values of a JSON text. */
    public static Map<?, ?> parseJson(byte[] text) {
        try (JsonParser parser = JSON.createParser(text)) {
            return Settings.asMap(document(parser));
        } catch (IOException e) {
            throw new InputException(Failure.cause(e), e);
        }
    }

    public static String yaml(Map<?, ?> tree) {
        return text(YAML, tree);
    }

    /** Maps, lists and scalars as JSON. A record is written as a map of its components. */
    public static String json(Object tree) {
        return text(JSON, tree) + "\n";
    }

    private static @Nullable Object document(JsonParser parser) throws IOException {
        Object value = parser.nextToken() == null ? null : value(parser);
        while (parser.nextToken() != null) {
            require(value(parser) == null, "line %d: a file may hold only one document", line(parser));
        }
        return value;
    }

    private static @Nullable Object value(JsonParser parser) throws IOException {
        boolean alias = parser instanceof YAMLParser yaml && yaml.isCurrentAlias();
        require(!alias, "line %d: aliases are not supported; write the value out", line(parser));
        Limit.NESTING.check(parser.getParsingContext().getNestingDepth());
        // A backslash and a zero in double quotes make a null character, which would crash Path.of.
        require(
                !(parser instanceof YAMLParser) || parser.getText().indexOf(0) < 0,
                "line %d: a value holds a null character; write a path in single quotes",
                line(parser));
        return switch (parser.currentToken()) {
            case START_OBJECT -> map(parser);
            case START_ARRAY -> list(parser);
            case VALUE_NULL -> null;
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(parser.getText());
            default -> parser.getText();
        };
    }

    /** Always decimal: YAML would read 010 as eight. */
    private static Object number(String text) {
        String digits = text.replace("_", "");
        try {
            return digits.matches("[+-]?[0-9]+") ? (Object) Long.valueOf(digits) : (Object) Double.valueOf(digits);
        } catch (NumberFormatException e) {
            return text;
        }
    }

    private static Map<String, @Nullable Object> map(JsonParser parser) throws IOException {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            parser.nextToken();
            map.put(key, value(parser));
        }
        return map;
    }

    private static List<@Nullable Object> list(JsonParser parser) throws IOException {
        List<@Nullable Object> list = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            list.add(value(parser));
        }
        return list;
    }

    private static int line(JsonParser parser) {
        return parser.currentLocation().getLineNr();
    }

    private static String text(JsonFactory format, Object tree) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = format.createGenerator(text)) {
            out.setPrettyPrinter(new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")));
            write(out, tree);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void write(JsonGenerator out, @Nullable Object value) throws IOException {
        if (value instanceof Map<?, ?> map) {
            out.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                out.writeFieldName(String.valueOf(entry.getKey()));
                write(out, entry.getValue());
            }
            out.writeEndObject();
        } else if (value instanceof List<?> list) {
            out.writeStartArray();
            for (Object item : list) {
                write(out, item);
            }
            out.writeEndArray();
        } else if (value instanceof Record record) {
            write(out, Parameter.componentsOf(record));
        } else {
            out.writeObject(value instanceof Path ? value.toString() : value);
        }
    }
}
