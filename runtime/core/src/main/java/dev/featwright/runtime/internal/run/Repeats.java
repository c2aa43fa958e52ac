package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.key.KeyLedger;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.row.Layout;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Refuses a run in which a key, or in a set that merges an event, comes twice. */
final class Repeats implements AutoCloseable {

    private final Layout layout;
    private final Schema unique;
    private final KeyLedger ledger;

    /** Rows that the caller supplies have no event ids, and {@code updatedAt} settles repeats by itself. */
    Repeats(Layout layout, boolean fromSource) {
        this.layout = layout;
        this.unique = layout.merges && fromSource
                ? layout.eventId
                : layout.groups() ? new Schema(List.of()) : layout.identity;
        this.ledger = new KeyLedger(unique.columns());
    }

    static Failure ofKey(String key, String remedy) {
        return new Failure(Stage.WRITE, "The key " + key + " comes twice in one run" + remedy);
    }

    void addComputed(Batch rows) {
        if (layout.merges && unique.size() > 0) {
            ledger.add(rows.project(unique, layout.eventColumns));
        } else {
            ledger.add(rows);
        }
    }

    void addSource(Batch rows, IntPredicate taken) {
        if (unique.size() > 0) {
            Batch ids = rows.project(unique, layout.merges ? layout.eventInputs : layout.identityInputs);
            Keys keys = Keys.leading(ids, unique.size());
            ledger.add(ids.where(row -> keys.isComplete(row) && taken.test(row)));
        }
    }

    void requireNone() {
        Optional<String> repeat = ledger.firstRepeat();
        if (repeat.isPresent()) {
            throw layout.merges
                    ? new Failure(
                            Stage.WRITE,
                            "The event " + repeat.get()
                                    + " comes twice in one run. eventId must identify one source row.")
                    : ofKey(
                            repeat.get(),
                            ". Give one row for each key, add a column to the key, or declare updatedAt.");
        }
    }

    @Override
    public void close() {
        ledger.close();
    }
}
