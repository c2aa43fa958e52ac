package dev.featwright.spark.internal.facts;

import dev.featwright.expressions.sql.SparkQuery;
import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.spi.Aggregation;
import dev.featwright.spark.internal.rows.BatchFunction;
import dev.featwright.spark.internal.rows.BatchPlans;
import dev.featwright.spark.internal.rows.Iterators;
import dev.featwright.spark.internal.set.Computations;
import dev.featwright.spark.internal.set.DefinitionHandle;
import dev.featwright.spark.internal.set.SetHandle;
import dev.featwright.training.internal.AsOf;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;

/** The key, the time, the measures and the categories of each fact, as Java computes them. */
final class MeasuredFacts {
    private final SetHandle<?> set;
    private final FeatureSetDefinition<?, ?, ?> facts;
    private final Schema columns;
    private final Dataset<Row> rows;

    MeasuredFacts(SetHandle<?> set, Dataset<?> source) {
        this.set = set;
        this.facts = set.definition().perRow();
        List<Column> named = new ArrayList<>();
        for (Column column : facts.layout().head.columns()) {
            named.add(column.named(SparkQuery.leadingColumn(column.name())));
        }
        for (Column column : facts.features().columns()) {
            named.add(column.named(SparkQuery.valueColumn(column.name())));
        }
        this.columns = new Schema(named);
        this.rows = Computations.of(set, source, columns);
    }

    Schema columns() {
        return columns;
    }

    /** The first so many columns. */
    org.apache.spark.sql.Column[] leading(int count) {
        return columns.names().stream().limit(count).map(functions::col).toArray(org.apache.spark.sql.Column[]::new);
    }

    /** For a plan that reads them in one place. */
    Dataset<Row> rows() {
        return rows;
    }

    /**
     * For a plan that reads them in several, with their periods' numbers. Spark runs a shuffle once for all that read it alike, and the step after it keeps
     * each from pushing its own columns and filters beneath. So the source is read once, and all see the same facts.
     */
    Dataset<Row> shared() {
        Schema numbered = columns.followedBy(List.of(Column.of(SparkQuery.PERIOD_COLUMN, ValueType.LONG)));
        return BatchPlans.map(
                rows.repartition(leading(facts.layout().head.size())),
                columns,
                numbered,
                new Numbering(DefinitionHandle.of(set.definition()), numbered));
    }

    private record Numbering(DefinitionHandle<?> set, Schema numbered) implements BatchFunction {
        @Override
        public Iterator<Batch> apply(Iterator<Batch> partition) {
            FeatureSetDefinition<?, ?, ?> definition = set.get();
            Aggregation.Calendar calendar =
                    definition.aggregation().orElseThrow().calendar();
            return Iterators.map(partition, facts -> {
                Batch rows = facts.select(numbered, Sorter.leading(facts.width()));
                Vector times = rows.vector(definition.key().size());
                Vector periods = rows.vector(facts.width());
                for (int row = 0; row < rows.size(); row++) {
                    periods.setLong(row, calendar.periodAt(AsOf.ticks(times.type(), times.getLong(row))));
                }
                return rows;
            });
        }
    }

    /** What the factory's pipeline was told, as a batch holds the time of a fact. */
    OptionalLong completeThrough() {
        return set.options().completeThrough().stream()
                .mapToLong(set.definition().aggregation().orElseThrow()::lastMomentOf)
                .findFirst();
    }
}
