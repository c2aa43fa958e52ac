package dev.featwright.conformance.values;

import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.featwright.runtime.Pipeline;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sql.DataSource;

/** Calls the classes that were generated for a record, which share no interface, so that one test serves every type. */
public record Generated(Class<? extends Record> row) {
    public Pipeline<?, ?, ?> on(DataSource database) {
        return (Pipeline<?, ?, ?>) invoke(generated("FeatureSet"), null, "on", database);
    }

    public Object compute(Object value) {
        return invoke(generated("FeatureCompute"), null, "compute", value);
    }

    public static Object call(Object target, String method, Object... arguments) {
        return invoke(target.getClass(), target, method, arguments);
    }

    /** Calls a method that gives a stream or a list. */
    public static List<Object> list(Object target, String method, Object... arguments) {
        Object result = call(target, method, arguments);
        try (Stream<?> rows = result instanceof List<?> list ? list.stream() : (Stream<?>) result) {
            return rows.map(Object.class::cast).toList();
        }
    }

    private Class<?> generated(String suffix) {
        try {
            return Class.forName(row.getPackageName() + "." + row.getSimpleName() + suffix);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Object invoke(Class<?> type, Object target, String name, Object... arguments) {
        Method method = Stream.of(type.getMethods())
                .filter(candidate -> candidate.getName().equals(name) && takes(candidate, arguments))
                .findFirst()
                .orElseThrow();
        try {
            method.setAccessible(true);
            return method.invoke(target, arguments);
        } catch (ReflectiveOperationException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        }
    }

    private static boolean takes(Method method, Object[] arguments) {
        Class<?>[] types = method.getParameterTypes();
        return types.length == arguments.length
                && IntStream.range(0, types.length)
                        .allMatch(i -> types[i].isPrimitive() || types[i].isInstance(arguments[i]));
    }

    @Override
    public String toString() {
        return row.getSimpleName();
    }
}
