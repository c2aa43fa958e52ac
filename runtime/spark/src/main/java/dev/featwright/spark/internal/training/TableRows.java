package dev.featwright.spark.internal.training;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.call.Failures;
import dev.featwright.runtime.spi.Database;
import dev.featwright.spark.SparkDatabase;
import dev.featwright.spark.internal.rows.BatchFunction;
import dev.featwright.spark.internal.rows.BatchPlans;
import dev.featwright.spark.internal.rows.Iterators;
import dev.featwright.training.internal.TableScan;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.TaskCompletionListener;

/** A set's rows in its tables. The runtime reads them, as Spark's JDBC reader does not know how each type is stored. */
final class TableRows extends SetRows {
    private static final Schema ONE_TASK = new Schema(List.of(Column.of("id", ValueType.LONG)));

    private final SparkSession session;
    private final SparkDatabase database;

    TableRows(SparkSession session, SparkDatabase database) {
        this.session = session;
        this.database = database;
    }

    @Override
    Dataset<Row> history(ShippedChoice join) {
        List<Schema> tables;
        try (TableScan scan = open(database, join)) {
            tables = scan.tables();
        }
        String[] identity = IntStream.range(
                        0, join.get().join().set().layout().head.size())
                .mapToObj(History::head)
                .toArray(String[]::new);
        return IntStream.range(0, tables.size())
                .mapToObj(table -> read(
                        table,
                        new History(join, tables.get(table), join.get().join().table())))
                .reduce((left, right) -> left.join(right.drop(History.KNOWN, History.DATED, History.DIGEST), identity))
                .orElseThrow();
    }

    private Dataset<Row> read(int table, History history) {
        return BatchPlans.map(
                session.range(0, 1, 1, 1), ONE_TASK, history.schema(), new Scan(database, table, history));
    }

    private record Scan(SparkDatabase database, int table, History history) implements BatchFunction {
        /** A task may stop before the rows end. Its listeners run in reverse. */
        @Override
        public Iterator<Batch> apply(Iterator<Batch> unused) {
            TableScan scan = open(database, history.join());
            TaskContext.get().addTaskCompletionListener((TaskCompletionListener) ended -> scan.close());
            BatchReader rows = scan.rows(table);
            TaskContext.get().addTaskCompletionListener((TaskCompletionListener) ended -> rows.close());
            return history.apply(Iterators.batches(rows).iterator());
        }
    }

    private static TableScan open(SparkDatabase database, ShippedChoice join) {
        return Failures.translate(
                TrainingPlans.NAME,
                () -> TableScan.open(Database.of(database.open()).connector(), join.get()));
    }
}
