package org.tessera.web;

import static org.tessera.core.InputException.require;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.tessera.core.InputException;
import org.tessera.core.Settings;

/** The fields of a request, as a browser encodes a form. They are read and checked as a config's keys are. */
final class Form {
    private Form() {}

    static <T> T read(String encoded, Function<Settings, T> reader) {
        Map<String, String> fields = new HashMap<>();
        for (String field : StringUtils.split(encoded, '&')) {
            String key = decode(StringUtils.substringBefore(field, '='));
            String value = decode(StringUtils.substringAfter(field, '='));
            require(fields.put(key, value) == null, "%s: is given twice", key);
        }
        return Settings.read(fields, reader);
    }

    private static String decode(String text) {
        try {
            return URLDecoder.decode(text, StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
            throw new InputException("the request is not a well-formed form", e);
        }
    }
}
