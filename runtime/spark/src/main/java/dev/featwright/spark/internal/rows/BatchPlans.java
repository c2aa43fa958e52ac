package dev.featwright.spark.internal.rows;

import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.expressions.Alias;
import org.apache.spark.sql.catalyst.expressions.Ascending$;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GetStructField;
import org.apache.spark.sql.catalyst.expressions.NamedExpression;
import org.apache.spark.sql.catalyst.expressions.NullsFirst$;
import org.apache.spark.sql.catalyst.expressions.SortOrder;
import org.apache.spark.sql.catalyst.plans.logical.DeserializeToObject;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.MapPartitions;
import org.apache.spark.sql.catalyst.plans.logical.Project;
import org.apache.spark.sql.catalyst.plans.logical.SerializeFromObject;
import org.apache.spark.sql.catalyst.plans.logical.Sort;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.StructType;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.AbstractFunction1;

/**
 * Builds the plan of {@code Dataset.mapPartitions} without its encoders. They would box each value, and turn times into
 * classes that depend on the session's settings, the JVM's zone and the Julian calendar.
 */
public final class BatchPlans {

    /** Few enough that a batch stays in the processor's cache. */
    private static final int BATCH_ROWS = 512;

    private BatchPlans() {}

    /**
     * A lazy dataset of what a function makes of each partition.
     *
     * @param in the columns that the function gets, each found by its {@code source} name
     * @param out the leading columns of the batches that it gives
     * @throws TransferException if a column is missing, or has a type that cannot be read
     */
    public static Dataset<Row> map(Dataset<?> rows, Schema in, Schema out, BatchFunction function) {
        org.apache.spark.sql.classic.Dataset<?> inputs = classic(select(rows, in));
        LogicalPlan source = inputs.logicalPlan();
        Expression row = new CurrentRow(seq(List.<Expression>copyOf(CollectionConverters.asJava(source.output()))));
        StructType results = SparkTypes.of(out);
        LogicalPlan mapped = new MapPartitions(
                new Partition(inputs.schema(), in, out, function),
                alias(new BoundReference(0, results, false), "result", Metadata.empty())
                        .toAttribute(),
                new DeserializeToObject(
                        row, alias(row, "source", Metadata.empty()).toAttribute(), source));
        return org.apache.spark.sql.classic.Dataset.ofRows(
                inputs.sparkSession(), new SerializeFromObject(fields(results), mapped));
    }

    /** The dataset's columns that match, unconverted, in that order and under their {@code source} names. It is lazy. */
    public static Dataset<Row> select(Dataset<?> rows, Schema wanted) {
        org.apache.spark.sql.classic.Dataset<?> dataset = classic(rows);
        DatasetColumns columns = new DatasetColumns(dataset.logicalPlan());
        List<NamedExpression> values = Stream.concat(
                        wanted.columns().stream()
                                .map(column -> alias(columns.find(column), column.source(), Metadata.empty())),
                        columns.faults().stream().map(faults -> alias(faults, Faults.COLUMN, Metadata.empty())))
                .toList();
        return org.apache.spark.sql.classic.Dataset.ofRows(
                dataset.sparkSession(), new Project(seq(values), dataset.logicalPlan()));
    }

    /**
     * The dataset's partitions in batches, which cannot be serialised and so must be used in the same stage. Spark may
     * run the dataset's shuffles at once.
     */
    public static JavaRDD<Batch> read(Dataset<?> rows, Schema wanted, int batchRows) {
        Dataset<Row> selected = select(rows, wanted);
        StructType type = selected.schema();
        return classic(selected)
                .queryExecution()
                .toRdd()
                .toJavaRDD()
                .mapPartitions(partition ->
                        new BatchesOfRows(CollectionConverters.asScala(partition), type, wanted, batchRows));
    }

    /** The same rows, in the order that Spark gives to the columns that match. It is lazy. */
    public static Dataset<Row> sorted(Dataset<?> rows, Schema by) {
        org.apache.spark.sql.classic.Dataset<?> dataset = classic(rows);
        DatasetColumns columns = new DatasetColumns(dataset.logicalPlan());
        List<SortOrder> order = by.columns().stream()
                .map(column ->
                        new SortOrder(columns.find(column), Ascending$.MODULE$, NullsFirst$.MODULE$, seq(List.of())))
                .toList();
        return org.apache.spark.sql.classic.Dataset.ofRows(
                dataset.sparkSession(), new Sort(seq(order), true, dataset.logicalPlan(), scala.Option.empty()));
    }

    /** The columns that a record could read. */
    public static Schema describe(Dataset<?> rows) {
        return new DatasetColumns(classic(rows).logicalPlan()).describe();
    }

    /** The same plan in a copy of its session, so that the settings reach no other work of the application. */
    public static Dataset<Row> withSettings(Dataset<Row> rows, Map<String, String> settings) {
        org.apache.spark.sql.classic.SparkSession session =
                classic(rows).sparkSession().cloneSession();
        settings.forEach(session.conf()::set);
        return org.apache.spark.sql.classic.Dataset.ofRows(
                session, classic(rows).logicalPlan());
    }

    private static org.apache.spark.sql.classic.Dataset<?> classic(Dataset<?> rows) {
        if (Objects.requireNonNull(rows) instanceof org.apache.spark.sql.classic.Dataset<?> dataset) {
            return dataset;
        }
        throw new IllegalArgumentException("Spark Connect is not supported. Run the job with spark-submit.");
    }

    private static Seq<NamedExpression> fields(StructType type) {
        Expression row = new Unprinted(new BoundReference(0, type, false));
        return seq(IntStream.range(0, type.size())
                .mapToObj(at -> alias(
                        new GetStructField(row, at, scala.Option.empty()),
                        type.fields()[at].name(),
                        type.fields()[at].metadata()))
                .toList());
    }

    private static NamedExpression alias(Expression value, String name, Metadata metadata) {
        return new Alias(
                value, name, NamedExpression.newExprId(), seq(List.of()), scala.Option.apply(metadata), seq(List.of()));
    }

    private static <T> Seq<T> seq(List<T> elements) {
        return CollectionConverters.asScala(elements).toList();
    }

    private static final class Partition
            extends AbstractFunction1<scala.collection.Iterator<Object>, scala.collection.Iterator<Object>>
            implements Serializable {

        private static final long serialVersionUID = 1L;

        private final StructType type;
        private final Schema in;
        private final Schema out;
        private final BatchFunction function;

        Partition(StructType type, Schema in, Schema out, BatchFunction function) {
            this.type = type;
            this.in = in;
            this.out = out;
            this.function = function;
        }

        @Override
        public scala.collection.Iterator<Object> apply(scala.collection.Iterator<Object> rows) {
            return new RowsOfBatches(function.apply(new BatchesOfRows(rows, type, in, BATCH_ROWS)), out);
        }

        /** Shown by {@code explain()}. */
        @Override
        public String toString() {
            return "Featwright";
        }
    }
}
