package dev.featwright.spark.internal.training;

import dev.featwright.spark.SparkDatabase;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Where the rows of a set are. */
public abstract sealed class SetRows permits DatasetRows, TableRows {
    SetRows() {}

    public static SetRows in(Dataset<?> features) {
        return new DatasetRows(features);
    }

    public static SetRows inTables(SparkSession session, SparkDatabase database) {
        return new TableRows(session, database);
    }

    /** The columns of a {@link History}, with every feature that the join takes. */
    abstract Dataset<Row> history(ShippedChoice join);
}
