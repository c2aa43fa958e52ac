package dev.featwright.spark.internal.facts;

import static org.apache.spark.sql.functions.max;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.facts.internal.EntityRows;
import dev.featwright.runtime.internal.call.Failures;
import dev.featwright.runtime.internal.key.KeyGroups;
import dev.featwright.runtime.internal.plan.Options;
import dev.featwright.runtime.spi.Aggregation;
import dev.featwright.spark.internal.rows.BatchFunction;
import dev.featwright.spark.internal.rows.BatchPlans;
import dev.featwright.spark.internal.rows.Iterators;
import dev.featwright.spark.internal.set.DefinitionHandle;
import dev.featwright.spark.internal.set.SetHandle;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;

/** Spark brings the facts of each entity together, and the pipeline's own pass aggregates them. */
public final class EntityPass implements BatchFunction {
    private static final long serialVersionUID = 1L;
    private static final String NEWEST = "newest";

    private final DefinitionHandle<?> set;
    private final @Nullable Long completeThrough;

    private EntityPass(DefinitionHandle<?> set, OptionalLong completeThrough) {
        this.set = set;
        this.completeThrough = completeThrough.isPresent() ? completeThrough.getAsLong() : null;
    }

    /** The key, the period, and the features under their full names. */
    public static Dataset<Row> of(SetHandle<?> set, Dataset<?> source) {
        FeatureSetDefinition<?, ?, ?> definition = set.definition();
        Aggregation<?> aggregation = definition.aggregation().orElseThrow();
        MeasuredFacts facts = new MeasuredFacts(set, source);
        int keyWidth = definition.key().size();
        Column time = facts.columns().column(keyWidth);
        Dataset<Row> rows = facts.rows();
        if (aggregation.isDense()) {
            Dataset<Row> shared = facts.shared();
            rows = shared.crossJoin(shared.agg(max(time.name()).as(NEWEST)));
        }
        // Any time will do for a sparse set, which never asks how far its source goes.
        Column newest = time.named(NEWEST).readFrom(aggregation.isDense() ? NEWEST : time.name());
        Schema features = definition.features();
        return BatchPlans.map(
                rows.repartition(facts.leading(keyWidth)).sortWithinPartitions(facts.leading(keyWidth)),
                facts.columns().followedBy(List.of(newest)),
                definition
                        .layout()
                        .head
                        .followedBy(IntStream.range(0, features.size())
                                .mapToObj(at -> features.column(at)
                                        .named(aggregation.featureName(at))
                                        .describedAs(""))
                                .toList()),
                new EntityPass(DefinitionHandle.of(definition), facts.completeThrough()));
    }

    @Override
    public Iterator<Batch> apply(Iterator<Batch> sorted) {
        FeatureSetDefinition<?, ?, ?> definition = set.get();
        KeyGroups entities =
                new KeyGroups(Iterators.reader(sorted), definition.key().size());
        if (!entities.next()) {
            return Collections.emptyIterator();
        }
        Aggregation.Pass pass = definition
                .aggregation()
                .orElseThrow()
                .open(
                        entities.rows().vector(entities.rows().width() - 1).getLong(0),
                        Stream.ofNullable(completeThrough)
                                .mapToLong(time -> time)
                                .findFirst());
        Schema columns = definition.columns();
        int batchRows = Options.chunkRows(Options.cells(columns));
        return new Iterator<>() {
            private boolean more = true;

            @Override
            public boolean hasNext() {
                return more;
            }

            @Override
            public Batch next() {
                return Failures.translate(definition.table(), () -> {
                    Batch out = new Batch(columns, batchRows);
                    // The entity that ends a batch seldom makes it grow.
                    for (; more && out.size() <= batchRows / 2; more = entities.next()) {
                        EntityRows.add(pass, entities, out);
                    }
                    return out;
                });
            }
        };
    }
}
