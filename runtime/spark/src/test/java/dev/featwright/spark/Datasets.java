package dev.featwright.spark;

import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.spark.internal.rows.SparkTypes;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;

/** Datasets made by Spark's own encoders, so that they owe nothing to the conversions under test. */
final class Datasets {

    private Datasets() {}

    static Dataset<Row> of(dev.featwright.contract.Table table) {
        List<Row> rows = new ArrayList<>();
        table.withTextFor(ValueType.UUID, ValueType.TIME)
                .forEachRow(values -> rows.add(RowFactory.create(values.toArray())));
        return TestSpark.session().createDataFrame(rows, SparkTypes.of(new Schema(table.columns())));
    }
}
