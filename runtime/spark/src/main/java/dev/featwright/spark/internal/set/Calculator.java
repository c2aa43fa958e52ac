package dev.featwright.spark.internal.set;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.plan.Options;
import dev.featwright.runtime.internal.row.Decoder;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.Stamps;
import dev.featwright.runtime.internal.row.StoredRows;
import dev.featwright.runtime.internal.run.Failures;
import dev.featwright.runtime.internal.run.GroupRun;
import dev.featwright.runtime.spi.Computation;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Filters source rows and computes their features, on one thread. */
public final class Calculator<R> {

    private final FeatureSetDefinition<R, ?, ?> definition;
    private final Computation<R> computation;
    private final @Nullable Predicate<Object> filter;

    Calculator(Pipeline<R, ?, ?> pipeline) {
        GroupRun.Member<R> parts = pipeline.member();
        Options options = requireUsable(parts.job().options());
        this.definition = parts.job().definition().perRow();
        this.computation = parts.computation();
        this.filter = options.filter().orElse(null);
    }

    /** The working rows of those source rows that pass the filter. They carry no logic's stamp. */
    public Batch compute(Batch source) {
        return Failures.translate(definition.table(), () -> {
            Layout layout = definition.layout();
            IntFunction<R> records = Decoder.rows(definition, source);
            StoredRows computed = new StoredRows(layout, Stamps.UNKNOWN, source.size());
            for (int row = 0; row < source.size(); row++) {
                R value = records.apply(row);
                if (filter == null || Decoder.passes(layout, filter, value, source, row)) {
                    computed.add(value, computation, source, row);
                }
            }
            return computed.batch();
        });
    }

    static Options requireUsable(Options options) {
        if (options.limit().isPresent() || options.onBadRow() != OnBadRow.FAIL) {
            throw new IllegalArgumentException("limit and OnBadRow.QUARANTINE need a table in a database. "
                    + "Leave them out of the factory, and limit or filter the dataset.");
        }
        return options;
    }
}
