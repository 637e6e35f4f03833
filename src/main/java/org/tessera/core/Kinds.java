package org.tessera.core;

import static org.tessera.core.InputException.require;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** The {@link Kind}s that the {@link Plugin}s on the class path offer. */
public final class Kinds {
    private static final ClassValue<Map<String, Class<?>>> OFFERED = new ClassValue<>() {
        @Override
        protected Map<String, Class<?>> computeValue(Class<?> family) {
            Map<String, Class<?>> kinds = new LinkedHashMap<>();
            offered().stream().filter(family::isAssignableFrom).forEach(type -> {
                Kind kind = type.getAnnotation(Kind.class);
                require(kind != null, "a plug-in offers %s, which is not marked @Kind", type.getName());
                Class<?> first = kinds.computeIfAbsent(kind.name(), name -> type);
                require(first == type, "%s and %s are both named '%s'", first.getName(), type.getName(), kind.name());
            });
            return kinds;
        }
    };

    private Kinds() {}

    /** The kinds that implement an interface, by name, in the order that the plug-ins list them. */
    public static Map<String, Class<?>> of(Class<?> family) {
        return new LinkedHashMap<>(OFFERED.get(family));
    }

    /** The kind with this name, in any letter case. */
    public static Class<?> named(Class<?> family, String name) {
        try {
            return Objects.requireNonNull(
                    of(family).get(Names.oneOf(name, of(family).keySet())));
        } catch (InputException e) {
            throw new InputException(
                    e.getMessage() + " If it comes from a plug-in, add the jar to TESSERA_PLUGINS.", e);
        }
    }

    /** The name of a value's kind, if its class is marked as one. */
    public static Optional<String> nameOf(Object value) {
        return Optional.ofNullable(value.getClass().getAnnotation(Kind.class)).map(Kind::name);
    }

    private static List<Class<? extends Record>> offered() {
        try {
            return ServiceLoader.load(Plugin.class).stream()
                    .flatMap(plugin -> plugin.get().kinds().stream())
                    .toList();
        } catch (ServiceConfigurationError | LinkageError e) {
            throw new InputException("a plug-in cannot be loaded: " + e, e);
        }
    }
}
