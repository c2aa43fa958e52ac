package dev.featwright.spark.internal.rows;

import dev.featwright.runtime.Source;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.stream.Stream;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.expressions.Window;
import org.apache.spark.sql.expressions.WindowSpec;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;

/** The rows of a source's part as Spark's, with their {@link Faults}. */
@SuppressWarnings("serial") // Its lambdas call private methods.
public final class SourceRows implements Iterator<InternalRow> {

    private static final String PART = "_featwright_part";
    private static final String IS_COPY = "_featwright_is_copy";

    private final long part;
    private final Schema columns;
    private Source.@Nullable Rows rows;
    private Batch batch;
    private BatchRow cells;
    private int next;

    private SourceRows(long part, Source.Rows rows, Schema columns) {
        this.part = part;
        this.columns = columns;
        this.rows = rows;
        this.batch = new Batch(columns, 0);
        this.cells = new BatchRow(batch, columns.size());
    }

    /** A lazy dataset of parts that the executors open. Its columns have their {@code source} names. */
    public static <P> Dataset<Row> of(
            SparkSession spark, JavaRDD<P> parts, Schema columns, Function<P, Source.Rows> opener) {
        StructType type = new StructType();
        for (Column column : columns.columns()) {
            type = type.add(column.source(), isText(column) ? DataTypes.StringType : SparkTypes.of(column));
        }
        JavaRDD<InternalRow> rows = parts.zipWithUniqueId().flatMap(part -> {
            SourceRows opened = new SourceRows(part._2(), opener.call(part._1()), columns);
            TaskContext.get().addTaskCompletionListener((TaskCompletionListener) ended -> opened.close());
            return opened;
        });
        return ((org.apache.spark.sql.classic.SparkSession) spark)
                .internalCreateDataFrame(
                        rows.rdd(), type.add(Faults.COLUMN, Faults.TYPE).add(PART, DataTypes.LongType), false);
    }

    /** Leaves out each row that follows its exact copy from another part, as a run in one JVM does. It takes a shuffle. */
    public static Dataset<Row> withoutCopies(Dataset<Row> rows, Schema columns) {
        var part = functions.col(PART);
        var isSound = functions.col(Faults.COLUMN).isNull();
        WindowSpec copies = Window.partitionBy(Stream.concat(
                                columns.columns().stream().map(column -> Names.column(column.source())),
                                Stream.of(isSound))
                        .toArray(org.apache.spark.sql.Column[]::new))
                .orderBy(part);
        var isCopy =
                isSound.and(functions.lag(part, 1).over(copies).notEqual(part)).eqNullSafe(true);
        return rows.withColumn(IS_COPY, isCopy).where(functions.not(functions.col(IS_COPY)));
    }

    /** A source's decimal has whatever digits it was written with. */
    private static boolean isText(Column column) {
        return column.type() == ValueType.DECIMAL;
    }

    @Override
    public boolean hasNext() {
        if (next == batch.size() && rows != null) {
            Batch read = rows.next();
            if (read == null) {
                close();
            } else {
                batch = read;
                cells = new BatchRow(read, columns.size());
                next = 0;
            }
        }
        return next < batch.size();
    }

    @Override
    public InternalRow next() {
        if (!hasNext() || rows == null) {
            throw new NoSuchElementException();
        }
        int row = next++;
        GenericInternalRow values = new GenericInternalRow(columns.size() + 2);
        values.setLong(columns.size() + 1, part);
        for (int column = 0; column < columns.size(); column++) {
            Vector from = batch.vector(column);
            values.update(
                    column,
                    isText(from.column()) && !from.isNull(row)
                            ? UTF8String.fromString(from.getObject(row).toString())
                            : cells.at(row).genericGet(column));
        }
        if (batch.fault(row) != null) {
            values.update(columns.size(), Faults.of(batch, row, rows.locate(row)));
        }
        return values;
    }

    /** At the part's end, and not only the task's, which may have many. */
    private void close() {
        Source.Rows open = rows;
        rows = null;
        batch = new Batch(columns, 0);
        cells = new BatchRow(batch, columns.size());
        next = 0;
        if (open != null) {
            open.close();
        }
    }
}
