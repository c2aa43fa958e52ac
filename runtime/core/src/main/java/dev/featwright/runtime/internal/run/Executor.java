package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.RunListener;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.db.StoredColumn;
import dev.featwright.runtime.internal.db.StoredTable;
import dev.featwright.runtime.internal.plan.Planner;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.plan.TableState;
import dev.featwright.runtime.internal.plan.Target;
import dev.featwright.runtime.internal.sql.Sql;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** Runs steps. */
final class Executor {

    private final Context context;
    private final TableState state;
    private final List<RunListener> listeners;

    Executor(Context context, TableState state, List<RunListener> listeners) {
        this.context = context;
        this.state = state;
        this.listeners = listeners;
    }

    static void requireAllowed(List<Step> steps) {
        if (steps.get(0) instanceof Step.Refuse refusal) {
            throw new Failure(Stage.PLAN, refusal.describe());
        }
    }

    @SuppressWarnings("try")
    void execute(List<Step> steps, Feed.Opener feed) throws SQLException, InterruptedException {
        requireAllowed(steps);
        List<String> changed = Planner.changedFeatures(steps, state);
        context.recorder().planned(extraColumns(), changed);
        List<Step.Alter> additions = Planner.ofType(Step.Alter.class, steps);
        StoredTable table =
                (additions.isEmpty() ? state : alter(additions)).table().orElseThrow();
        Step.Store store = Planner.ofType(Step.Store.class, steps).get(0);
        Load load = new Load(context, table, store, !changed.isEmpty(), listeners);
        context.recorder().enter(Stage.WRITE);
        if (Planner.ofType(Step.Read.class, steps).stream().anyMatch(Step.Read::overlap)) {
            // Behind a pooling proxy, this transaction holds a server connection while the spare looks for another.
            try (Scope ignored = context.scopes().reading(context.session())) {
                Optional<Session> spare = context.spareSession();
                if (spare.isPresent()) {
                    try (Session writer = spare.get()) {
                        load.run(writer, feed);
                        return;
                    }
                }
            }
        }
        load.run(context.session(), feed);
    }

    private List<String> extraColumns() {
        Target target = context.target();
        return state.table().stream()
                .flatMap(table -> table.columnsBeyond(target.definition().columns(), target.syntax()).stream())
                .map(StoredColumn::name)
                .toList();
    }

    private TableState alter(List<Step.Alter> additions) throws SQLException {
        context.recorder().enter(Stage.DDL);
        try (Scope scope = context.scopes().altering(context.session())) {
            for (Step.Alter addition : additions) {
                try {
                    context.session().execute(Sql.of(addition.sql()));
                } catch (SQLException e) {
                    throw Failure.of(Stage.DDL, "apply this DDL\n\n" + addition.sql() + "\n\nThe database said", e);
                }
            }
            scope.commit();
        }
        context.recorder().added(additions);
        return Inspector.table(context);
    }
}
