package dev.featwright.runtime.internal.fetch;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.books.TakenPart;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.key.SortedKeys;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.key.Span;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.Provenance;
import dev.featwright.runtime.internal.source.PartRows;
import dev.featwright.runtime.internal.spool.Chain;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Finds the taken rows that a rebuild would meet a new row with: the same key in another file, or the other events of a
 * corrected one's total. Skipped rows are looked through only if a new row repeats a stored one, and only in the parts
 * whose span allows it.
 */
final class Namesakes implements AutoCloseable {

    private final Layout layout;
    private final List<PartProgress> parts;
    private final List<Integer> spanned;
    private final int chunkSize;
    private final NewRows stored;
    private final Span ofTaken;
    private final Sorter repeated;
    private Span ofRepeated = Span.NONE;

    Namesakes(Context context, List<PartProgress> parts, List<Integer> spanned, int chunkSize) {
        this.layout = context.layout();
        this.parts = parts;
        this.spanned = spanned;
        this.chunkSize = chunkSize;
        this.stored = new NewRows(context, new Step.Read.Delta(Optional.empty(), false));
        this.ofTaken = parts.stream().map(Namesakes::spanOf).reduce(Span.NONE, Span::with);
        this.repeated = new Sorter(layout.head, Sorter.leading(layout.head.size()));
    }

    /** Must see each new row before it is written. */
    Batch note(Batch rows) {
        if (spanOf(rows).meets(ofTaken)) {
            Batch again = stored.repeatsAmong(rows);
            ofRepeated = ofRepeated.with(spanOf(again));
            repeated.add(again.project(layout.head, layout.headInputs));
        }
        return rows;
    }

    /** For after the last new row. */
    BatchReader find(Function<PartProgress, PartRows> opener) {
        List<Supplier<BatchReader>> candidates = parts.stream()
                .filter(part -> spanOf(part).meets(ofRepeated))
                .<Supplier<BatchReader>>map(part -> () -> opener.apply(part).map(part.takenBefore(true)))
                .toList();
        if (candidates.isEmpty()) {
            return new Chain(candidates);
        }
        SortedKeys wanted = new SortedKeys(repeated.sorted(chunkSize));
        return Sorter.sort(new Chain(candidates), Provenance.after(layout.inputs), layout.headInputs, chunkSize)
                .map(batch -> {
                    Keys heads = Keys.at(batch, layout.headInputs);
                    return batch.where(row -> wanted.holds(heads, row));
                });
    }

    private Span spanOf(Batch rows) {
        return Span.of(Keys.at(rows, spanned));
    }

    private static Span spanOf(PartProgress part) {
        return part.before().map(TakenPart::span).orElse(Span.NONE);
    }

    @Override
    public void close() {
        repeated.close();
    }
}
