package org.tessera.core;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * One component of a record, as its {@link Key} declares it.
 *
 * @param type the value's type, without any {@link Optional} round it
 */
public record Parameter(
        String key, Key declared, Type type, boolean optional, Optional<Interval> range, Method accessor) {
    private static final String NUMBER = " *-?\\d*\\.?\\d+([eE]-?\\d+)? *";
    private static final String RANGE = "[(\\[]" + NUMBER + ",(" + NUMBER + "| *)[)\\]]";

    private static final ClassValue<List<Parameter>> OF_RECORD = new ClassValue<>() {
        @Override
        protected List<Parameter> computeValue(Class<?> type) {
            return Arrays.stream(type.getRecordComponents()).map(Parameter::of).toList();
        }
    };

    /** The parameters of a record class, in order. */
    public static List<Parameter> allOf(Class<?> type) {
        return OF_RECORD.get(type);
    }

    /** Whether a class is a record of keys. */
    public static boolean isSection(Class<?> type) {
        return type.isRecord()
                && Arrays.stream(type.getRecordComponents()).allMatch(part -> part.isAnnotationPresent(Key.class));
    }

    /** The raw class of a type: {@code List} for {@code List<Integer>}. */
    public static Class<?> classOf(Type type) {
        return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
    }

    /** The type of what a list, an optional or a map holds. */
    public static Type heldBy(Type type) {
        Type[] arguments = ((ParameterizedType) type).getActualTypeArguments();
        return arguments[arguments.length - 1];
    }

    /** The defaults that a section gives to the keys inside it, as they are written. */
    public Map<String, String> defaultsWithin() {
        Map<String, String> defaults = new LinkedHashMap<>();
        if (declared.or().startsWith("{")) {
            for (String pair : declared.or().replaceAll("[{}]", "").split(", ", -1)) {
                String[] sides = pair.split(": ", 2);
                defaults.put(sides[0], sides[1]);
            }
        }
        return defaults;
    }

    private static Parameter of(RecordComponent component) {
        Key key = component.getAnnotation(Key.class);
        InputException.require(key != null, "%s of %s is not marked @Key", component, component.getDeclaringRecord());
        InputException.require(
                key.in().isEmpty() || key.in().matches(RANGE),
                "%s of %s has the range '%s'; write it as [0, 1], (0, 1] or [1, )",
                component,
                component.getDeclaringRecord(),
                key.in());
        String spelt = component.getName().replaceAll("(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
        boolean optional = component.getType() == Optional.class;
        return new Parameter(
                key.name().isEmpty() ? spelt : key.name(),
                key,
                optional ? heldBy(component.getGenericType()) : component.getGenericType(),
                optional,
                key.in().isEmpty() ? Optional.empty() : Optional.of(Interval.of(key.in())),
                component.getAccessor());
    }

    /** Refuses a number, or any that a list or an optional holds, that is out of range. */
    void check(Object value) {
        if (value instanceof Number number) {
            range.ifPresent(allowed -> allowed.check(key, number.doubleValue()));
        } else if (value instanceof Optional<?> maybe) {
            maybe.ifPresent(this::check);
        } else if (value instanceof List<?> list && range.isPresent()) {
            list.forEach(this::check);
        }
    }

    /** The values of any record, by the names of its components, in order. */
    public static Map<String, Object> componentsOf(Record record) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (RecordComponent part : record.getClass().getRecordComponents()) {
            values.put(part.getName(), valueOf(part.getAccessor(), record));
        }
        return values;
    }

    static Object valueOf(Method accessor, Object record) {
        try {
            accessor.setAccessible(true);
            return accessor.invoke(record);
        } catch (IllegalAccessException | InvocationTargetException e) {
            throw new IllegalStateException(e);
        }
    }
}
