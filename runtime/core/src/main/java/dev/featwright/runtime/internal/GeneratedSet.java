package dev.featwright.runtime.internal;

import dev.featwright.runtime.FeatureSetDefinition;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import javax.sql.DataSource;

/** The class that the processor generated for a record, for those who know it only by name. */
public record GeneratedSet(Class<?> type) implements Serializable {

    public static final String SUFFIX = "FeatureSet";

    /** The name of the class that is generated for a record, which may be nested. */
    public static String nameFor(Class<?> record) {
        String start = record.getPackageName().isEmpty() ? "" : record.getPackageName() + ".";
        return start + record.getSimpleName() + SUFFIX;
    }

    public static GeneratedSet of(FeatureSetDefinition<?, ?, ?> definition) throws ClassNotFoundException {
        Class<?> record = definition.rowType();
        return new GeneratedSet(Class.forName(nameFor(record), false, record.getClassLoader()));
    }

    public FeatureSetDefinition<?, ?, ?> definition() throws ReflectiveOperationException {
        Field field = type.getField("DEFINITION");
        field.setAccessible(true);
        return (FeatureSetDefinition<?, ?, ?>) field.get(null);
    }

    /** The {@code on} that takes a {@code DataSource}. */
    public Method entry() {
        return method("on", DataSource.class);
    }

    /** The simple names of the collaborators' types. */
    public List<String> collaborators() {
        return Stream.of(entry().getParameterTypes())
                .skip(1)
                .map(Class::getSimpleName)
                .toList();
    }

    public Method method(String name, Class<?> firstParameter) {
        Method found = Stream.of(type.getDeclaredMethods())
                .filter(method -> method.getName().equals(name) && method.getParameterTypes()[0] == firstParameter)
                .findFirst()
                .orElseThrow();
        found.setAccessible(true);
        return found;
    }
}
