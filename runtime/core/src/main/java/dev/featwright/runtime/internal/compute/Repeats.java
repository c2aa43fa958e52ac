package dev.featwright.runtime.internal.compute;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.key.KeyLedger;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.merge.RepeatedKey;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.row.BadRow;
import dev.featwright.runtime.internal.row.Decoder;
import dev.featwright.runtime.internal.row.Layout;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;

/** Refuses a run in which a key, or in a set that merges an event, comes twice. */
public final class Repeats implements AutoCloseable {

    private final Layout layout;
    private final Schema unique;
    private final KeyLedger ledger;

    /** Rows that the caller supplies have no event ids, and {@code updatedAt} settles repeats by itself. */
    public Repeats(Layout layout, boolean hasEventIds) {
        this.layout = layout;
        this.unique = layout.merges && hasEventIds
                ? layout.eventId
                : layout.groups() ? new Schema(List.of()) : layout.identity;
        this.ledger = new KeyLedger(unique.columns());
    }

    /** Refuses a repeat before any row is given. {@code arrange} must read every row before it returns. */
    public static BatchReader checkFirst(
            Context context, Step.Read.Taking taking, BatchReader source, UnaryOperator<BatchReader> arrange) {
        try (Repeats repeats = new Repeats(context.layout(), true)) {
            Selection selection = new Selection(context.layout(), taking);
            BatchReader rows = arrange.apply(source.map(batch -> {
                repeats.addSource(batch, taking.filter().isEmpty() ? row -> true : passing(context, selection, batch));
                return batch;
            }));
            try {
                repeats.requireNone();
            } catch (Failure e) {
                rows.close();
                throw e;
            }
            return rows;
        }
    }

    /** A bad row counts as taken, as it does when it is computed. */
    private static IntPredicate passing(Context context, Selection selection, Batch batch) {
        IntFunction<?> rows = Decoder.rows(context.placement().definition(), batch);
        return row -> {
            try {
                return selection.passes(rows.apply(row), batch, row);
            } catch (BadRow e) {
                return true;
            }
        };
    }

    public void addComputed(Batch rows) {
        if (layout.merges && unique.size() > 0) {
            ledger.add(rows.project(unique, layout.eventColumns));
        } else {
            ledger.add(rows);
        }
    }

    private void addSource(Batch rows, IntPredicate taken) {
        if (unique.size() > 0) {
            Batch ids = rows.project(unique, layout.merges ? layout.eventInputs : layout.identityInputs);
            Keys keys = Keys.leading(ids, unique.size());
            ledger.add(ids.where(row -> keys.isComplete(row) && taken.test(row)));
        }
    }

    public void requireNone() {
        Optional<String> repeat = ledger.firstRepeat();
        if (repeat.isPresent()) {
            throw layout.merges ? RepeatedKey.ofEvent(repeat.get()) : RepeatedKey.ofKey(repeat.get());
        }
    }

    @Override
    public void close() {
        ledger.close();
    }
}
