package dev.featwright.conformance.values;

import dev.featwright.conformance.support.Db;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A source table in the shape of a record. A row is a list of bare values, without Optionals or one-component records. */
public record SampleRows(Db db, Class<? extends Record> type, String table) {
    public static SampleRows create(Db db, Class<? extends Record> type) {
        SampleRows rows = new SampleRows(db, type, "raw_" + type.getSimpleName().toLowerCase(Locale.ROOT));
        db.execute("CREATE TABLE " + rows.table + " ("
                + rows.join(part -> part.getName() + " "
                        + SourceColumns.type(db, sample(part).type())) + ")");
        return rows;
    }

    public List<RecordComponent> components() {
        return List.of(type.getRecordComponents());
    }

    public static Sample sample(RecordComponent component) {
        Type type = component.getGenericType();
        while (content(type).isPresent()) {
            type = content(type).get();
        }
        return Sample.of((Class<?>) type);
    }

    public void insert(List<List<Object>> rows) throws SQLException {
        String marks = "(" + join(part -> SourceColumns.mark(db, sample(part).type())) + ")";
        try (Connection connection = db.database().connect();
                PreparedStatement insert = connection.prepareStatement("INSERT INTO " + table + " VALUES "
                        + String.join(", ", Collections.nCopies(rows.size(), marks)))) {
            int index = 1;
            for (List<Object> row : rows) {
                for (Object value : row) {
                    insert.setObject(index++, SourceColumns.parameter(db, value));
                }
            }
            insert.executeUpdate();
        }
    }

    public Object toRecord(List<Object> row) {
        return construct(
                type,
                IntStream.range(0, row.size())
                        .mapToObj(i -> wrap(components().get(i).getGenericType(), row.get(i)))
                        .toArray());
    }

    /** The values that a source row or a stored row has under the components' names, in a form that has equals. */
    public List<Object> valuesOf(Object row) {
        return components().stream()
                .map(part -> comparable(Generated.call(row, part.getName())))
                .toList();
    }

    private static Object comparable(Object value) {
        if (value instanceof Optional<?> optional) {
            return optional.map(SampleRows::comparable);
        }
        return value != null && value.getClass().isArray() ? Arrays.deepToString(new Object[] {value}) : value;
    }

    private static Object wrap(Type type, Object value) {
        Optional<Type> content = content(type);
        if (type instanceof ParameterizedType) {
            return Optional.ofNullable(wrap(content.orElseThrow(), value));
        }
        return content.isEmpty() || value == null ? value : construct((Class<?>) type, wrap(content.get(), value));
    }

    private static Optional<Type> content(Type type) {
        if (type instanceof ParameterizedType optional) {
            return Optional.of(optional.getActualTypeArguments()[0]);
        }
        return Optional.of((Class<?>) type)
                .filter(Class::isRecord)
                .map(wrapper -> wrapper.getRecordComponents()[0].getGenericType());
    }

    private static Object construct(Class<?> record, Object... values) {
        try {
            Constructor<?> constructor = record.getDeclaredConstructors()[0];
            constructor.setAccessible(true);
            return constructor.newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private String join(Function<RecordComponent, String> text) {
        return components().stream().map(text).collect(Collectors.joining(", "));
    }
}
