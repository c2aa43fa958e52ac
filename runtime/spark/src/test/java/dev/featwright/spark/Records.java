package dev.featwright.spark;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.spark.internal.rows.SparkTypes;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** Lists of records as datasets. */
public final class Records {

    private Records() {}

    public static <R extends Record> Dataset<Row> of(FeatureSetDefinition<R, ?, ?> set, Collection<R> records) {
        return in(TestSpark.session(), SparkTypes.of(set.inputs()), records);
    }

    public static Dataset<Row> in(SparkSession session, StructType columns, Collection<? extends Record> records) {
        List<Row> rows = records.stream()
                .map(record -> RowFactory.create(Stream.of(record.getClass().getRecordComponents())
                        .map(component -> cell(component, record))
                        .toArray()))
                .toList();
        return session.createDataFrame(rows, columns);
    }

    private static Object cell(RecordComponent component, Record record) {
        try {
            Method accessor = component.getAccessor();
            accessor.setAccessible(true);
            Object value = accessor.invoke(record);
            return value instanceof UUID ? value.toString() : value;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(component.toString(), e);
        }
    }
}
