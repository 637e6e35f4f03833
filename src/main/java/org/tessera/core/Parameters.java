package org.tessera.core;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.tessera.core.Key.Placing;

/** Reads, checks and writes records whose components are {@link Key}s. */
public final class Parameters {
    private static final String KIND = "kind";
    private static final Map<Class<?>, Function<Object, Object>> SCALARS = Map.of(
            int.class, Settings::asInt,
            Integer.class, Settings::asInt,
            long.class, Settings::asLong,
            Long.class, Settings::asLong,
            double.class, Settings::asNumber,
            Double.class, Settings::asNumber,
            boolean.class, Settings::asFlag,
            Boolean.class, Settings::asFlag,
            String.class, Settings::asText,
            Object.class, value -> value);

    private Parameters() {}

    /** The record with every key at its default. */
    public static <T> T defaults(Class<T> type) {
        return read(Map.of(), type);
    }

    /** The record that a tree of maps, lists and scalars describes. */
    public static <T> T read(Map<?, ?> tree, Class<T> type) {
        return Settings.read(tree, settings -> read(settings, type));
    }

    /** The record that a section describes. For an interface, it is of the kind that the key {@code kind} names. */
    public static <T> T read(Settings settings, Class<T> type) {
        if (type.isInterface()) {
            return type.cast(read(settings, kind(settings, KIND, "", type)));
        }
        List<Parameter> parameters = Parameter.allOf(type);
        Object[] values = parameters.stream().map(one -> read(settings, one)).toArray();
        check(type, values);
        return construct(type, values);
    }

    /** A copy of a record with some keys changed. Give each key followed by its value, as a config would have it. */
    @SuppressWarnings("unchecked") // An object is of its own class.
    public static <T> T with(T record, Object... keysAndValues) {
        Map<String, Object> changes = Settings.map(keysAndValues);
        Class<T> type = (Class<T>) record.getClass();
        return Settings.read(
                changes,
                settings -> construct(
                        type,
                        Parameter.allOf(type).stream()
                                .map(one -> changes.containsKey(one.key())
                                        ? read(settings, one)
                                        : Parameter.valueOf(one.accessor(), record))
                                .toArray()));
    }

    /** Refuses values outside their {@link Key}'s range. A record's constructor passes all its components, in order. */
    public static void check(Class<?> type, Object... values) {
        List<Parameter> parameters = Parameter.allOf(type);
        for (int k = 0; k < parameters.size(); k++) {
            parameters.get(k).check(values[k]);
        }
    }

    /** The record as a tree of maps and lists, which {@link #read} can read back. */
    public static Map<String, Object> write(Object record) {
        Map<String, Object> tree = new LinkedHashMap<>();
        for (Parameter one : Parameter.allOf(record.getClass())) {
            Object value = Parameter.valueOf(one.accessor(), record);
            Optional<?> given = value instanceof Optional<?> maybe ? maybe : Optional.of(value);
            if (given.isPresent()) {
                write(one, given.get(), tree);
            } else if (!one.declared().or().isEmpty()) {
                tree.put(one.key(), literal(one.declared().or()));
            }
        }
        return tree;
    }

    private static void write(Parameter one, Object value, Map<String, Object> tree) {
        if (one.declared().placing() == Placing.WITHIN) {
            tree.put(one.key(), written(value, one.type()));
        }
        if (one.declared().placing() == Placing.WITHIN || one.declared().placing() == Placing.HEADING) {
            return;
        }
        if (Parameter.classOf(one.type()).isInterface()) {
            tree.put(one.key(), nameOf(value));
        }
        tree.putAll(one.declared().placing() == Placing.INLINE ? write(value) : Map.of(nameOf(value), write(value)));
    }

    private static Object written(Object value, Type type) {
        if (type == Object.class) {
            return value;
        } else if (value instanceof List<?> list && isHeaded(type)) {
            Map<Object, Object> tree = new LinkedHashMap<>();
            list.forEach(item -> tree.put(
                    Parameter.valueOf(Parameter.allOf(item.getClass()).get(0).accessor(), item), write(item)));
            return tree;
        } else if (value instanceof List<?> list) {
            return list.stream()
                    .map(item -> written(item, Parameter.heldBy(type)))
                    .toList();
        } else if (value instanceof Map<?, ?> named) {
            Map<Object, Object> tree = new LinkedHashMap<>();
            named.forEach((name, item) -> tree.put(name, written(item, Parameter.heldBy(type))));
            return tree;
        } else if (value instanceof Enum<?> constant) {
            return literal(Names.of(constant));
        } else if (value instanceof Path) {
            return value.toString();
        } else if (Parameter.classOf(type).isInterface()) {
            Map<String, Object> tree = Settings.map(KIND, nameOf(value));
            tree.putAll(write(value));
            return tree;
        } else if (Parameter.isSection(value.getClass())) {
            return write(value);
        }
        return value instanceof Record tuple
                ? List.copyOf(Parameter.componentsOf(tuple).values())
                : value;
    }

    private static String nameOf(Object value) {
        return Kinds.nameOf(value)
                .orElseThrow(() -> new InputException(value.getClass().getName() + " is not marked @Kind"));
    }

    private static Object read(Settings settings, Parameter one) {
        Class<?> type = Parameter.classOf(one.type());
        String fallback = one.declared().or();
        if (one.declared().placing() == Placing.HEADING) {
            return settings.heading();
        } else if (one.declared().placing() == Placing.INLINE && one.optional()) {
            boolean given =
                    settings.keys().contains(Parameter.allOf(type).get(0).key());
            return given ? Optional.of(read(settings, type)) : Optional.empty();
        } else if (one.declared().placing() != Placing.WITHIN) {
            Class<?> chosen = type.isInterface() ? kind(settings, one.key(), fallback, type) : type;
            return one.declared().placing() == Placing.INLINE ? read(settings, chosen) : beside(settings, type, chosen);
        }
        if (isSection(type) || isHeaded(one.type())) {
            Function<Settings, Object> reader = section -> {
                one.defaultsWithin().forEach((key, value) -> section.byDefault(key, literal(value)));
                return section(section, one.type(), fallback);
            };
            return one.optional() ? settings.optionalSection(one.key(), reader) : settings.section(one.key(), reader);
        }
        return scalar(settings, one);
    }

    private static Object scalar(Settings settings, Parameter one) {
        String fallback = one.declared().or();
        Function<Object, Object> convert = given -> {
            if (!one.optional()) {
                return value(settings, given, one.type());
            }
            boolean none = !fallback.isEmpty() && fallback.equalsIgnoreCase(given.toString());
            return none ? Optional.empty() : Optional.of(value(settings, given, one.type()));
        };
        if (!fallback.isEmpty()) {
            return settings.get(one.key(), literal(fallback), convert);
        }
        return one.optional()
                ? settings.optional(one.key(), convert).orElse(Optional.empty())
                : settings.get(one.key(), convert);
    }

    private static boolean isSection(Class<?> type) {
        return Parameter.isSection(type) || (type.isInterface() && type != List.class && type != Path.class);
    }

    private static boolean isHeaded(Type type) {
        Class<?> held =
                Parameter.classOf(type) == List.class ? Parameter.classOf(Parameter.heldBy(type)) : Object.class;
        return Parameter.isSection(held)
                && Parameter.allOf(held).stream().anyMatch(one -> one.declared().placing() == Placing.HEADING);
    }

    private static Object section(Settings section, Type generic, String usualKind) {
        Class<?> type = Parameter.classOf(generic);
        if (type != Map.class && type != List.class) {
            Class<?> chosen = type.isInterface() ? kind(section, KIND, usualKind, type) : type;
            return read(section, chosen);
        }
        Type held = Parameter.heldBy(generic);
        Map<String, Object> named = new LinkedHashMap<>();
        for (String name : section.keys()) {
            named.put(
                    name,
                    isSection(Parameter.classOf(held))
                            ? section.section(name, inner -> section(inner, held, ""))
                            : section.get(name, given -> value(section, given, held)));
        }
        return type == List.class ? List.copyOf(named.values()) : Collections.unmodifiableMap(named);
    }

    /** Reads the chosen kind's section. Sections for other kinds are checked too, so that mistakes in them show. */
    private static Object beside(Settings settings, Class<?> family, Class<?> chosen) {
        Map<Class<?>, Object> all = new LinkedHashMap<>();
        Kinds.of(family).forEach((name, type) -> {
            if (Parameter.allOf(type).isEmpty()) {
                all.put(type, construct(type));
            } else if (type == chosen || settings.keys().contains(name)) {
                all.put(type, settings.section(name, section -> read(section, type)));
            } else {
                settings.optional(name, Function.identity());
            }
        });
        return Objects.requireNonNull(all.get(chosen));
    }

    private static Class<?> kind(Settings settings, String key, String usual, Class<?> family) {
        Function<Object, Class<?>> named = name -> Kinds.named(family, Settings.asText(name));
        return usual.isEmpty() ? settings.get(key, named) : settings.get(key, usual, named);
    }

    @SuppressWarnings({"unchecked", "rawtypes"}) // The class is known to be an enum's.
    private static Object value(Settings settings, Object given, Type generic) {
        Class<?> type = Parameter.classOf(generic);
        if (type == List.class) {
            return Settings.asList(given, item -> value(settings, item, Parameter.heldBy(generic)));
        } else if (type == Path.class) {
            return settings.asPath(given);
        } else if (type.isEnum()) {
            return Names.constant(Settings.asText(given), (Class) type);
        } else if (isSection(type)) {
            return settings.item(given, item -> section(item, generic, ""));
        } else if (type.isRecord()) {
            return tuple(settings, given, type);
        }
        Function<Object, Object> scalar = SCALARS.get(type);
        if (scalar == null) {
            throw new InputException("a key cannot be declared as " + type.getName() + "; see Key for the types");
        }
        return scalar.apply(given);
    }

    private static Object tuple(Settings settings, Object given, Class<?> type) {
        RecordComponent[] parts = type.getRecordComponents();
        if (!(given instanceof List<?> list) || list.size() != parts.length) {
            throw new InputException("expected "
                    + Arrays.stream(parts).map(RecordComponent::getName).toList() + ", not " + given);
        }
        Object[] values = Settings.asList(list, Function.identity()).toArray();
        Arrays.setAll(values, k -> value(settings, values[k], parts[k].getGenericType()));
        return construct(type, values);
    }

    /** Parses a default from a {@link Key}, as a YAML parser would. */
    private static Object literal(String text) {
        if (text.startsWith("[")) {
            return Arrays.stream(text.substring(1, text.length() - 1).split(",", -1))
                    .filter(item -> !item.isBlank())
                    .map(item -> literal(item.strip()))
                    .toList();
        } else if (text.matches("-?\\d{1,9}")) {
            return Integer.valueOf(text);
        } else if (text.matches("-?\\d+(\\.\\d+)?(e-?\\d+)?")) {
            return Double.valueOf(text);
        }
        return text.equals("true") || text.equals("false") ? Boolean.valueOf(text) : text;
    }

    private static <T> T construct(Class<T> type, Object... values) {
        try {
            Constructor<T> constructor = type.getDeclaredConstructor(Arrays.stream(type.getRecordComponents())
                    .map(RecordComponent::getType)
                    .toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            return constructor.newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw e instanceof InvocationTargetException && e.getCause() instanceof RuntimeException refusal
                    ? refusal
                    : new IllegalStateException(e);
        }
    }
}
