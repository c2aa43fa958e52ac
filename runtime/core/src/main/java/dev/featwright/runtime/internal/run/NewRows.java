package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.key.CellOrder;
import dev.featwright.runtime.internal.key.KeyIndex;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.plan.Table;
import dev.featwright.runtime.internal.plan.Target;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.Stamps;
import dev.featwright.runtime.spi.Template;
import java.sql.SQLException;
import java.util.function.IntPredicate;

/** The delta, decided in Java by look-ups. It is what {@link Template#WHERE_NEW} decides where SQL can be trusted. */
final class NewRows {

    private NewRows() {}

    /** Which of these source rows a run must compute. */
    static IntPredicate among(Context context, Step.Read.Delta delta, Batch source) {
        Layout layout = context.layout();
        Target target = context.target();
        if (target.events().isEmpty()
                && layout.updatedAt == Layout.NONE
                && delta.redone().isEmpty()) {
            return found(context, target.table(), Keys.at(source, layout.identityInputs))
                    .negate();
        }
        if (target.events().isEmpty()) {
            return newerOrStale(context, delta, source);
        }
        IntPredicate untaken = found(context, target.events().get(), Keys.at(source, layout.eventInputs))
                .negate();
        return delta.redone().isEmpty() ? untaken : untaken.or(newerOrStale(context, delta, source));
    }

    static IntPredicate found(Context context, Table table, Keys keys) {
        KeyIndex stored =
                lookUp(context, table, keys, Template.SELECT_KEYS, table.key()).index();
        return row -> stored.find(keys, row) != KeyIndex.ABSENT;
    }

    private static IntPredicate newerOrStale(Context context, Step.Read.Delta delta, Batch source) {
        Layout layout = context.layout();
        Keys keys = Keys.at(source, layout.identityInputs);
        Lookup stored = lookUp(context, context.target().table(), keys, Template.SELECT_STAMPS, layout.stamps);
        return row -> {
            int match = stored.index().find(keys, row);
            if (match == KeyIndex.ABSENT) {
                return true;
            }
            int age = 0;
            if (layout.updatedAt != Layout.NONE) {
                Vector times = source.vector(layout.headInputs.get(layout.updatedAt));
                age = times.isNull(row)
                        ? 1
                        : CellOrder.compare(times, row, stored.rows().vector(layout.updatedAt), match);
            }
            long stamp = Stamps.of(stored.rows().vector(layout.head.size()), match);
            return age > 0
                    || (age == 0
                            && delta.redone()
                                    .filter(freshness -> freshness.isStale(stamp))
                                    .isPresent());
        };
    }

    private static Lookup lookUp(Context context, Table table, Keys keys, Template select, Schema columns) {
        try {
            return Lookup.read(context.session(), table, keys, select, columns);
        } catch (SQLException e) {
            throw Failure.of(Stage.FETCH, "read the keys of " + table.name(), e);
        }
    }
}
