package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.db.Reader;
import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.db.StoredTable;
import dev.featwright.runtime.internal.plan.TableState;
import dev.featwright.runtime.internal.plan.Target;
import dev.featwright.runtime.internal.sql.SourceSql;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.sql.StandardSql;
import java.sql.SQLException;
import java.util.Optional;

/** Reads what the planner needs to know. It changes nothing, and reads no row of the source. */
@SuppressWarnings("try")
final class Inspector {

    record Findings(TableState state, Reader.DescribedSource source) {}

    private Inspector() {}

    static TableState table(Context context) throws SQLException {
        try (Scope ignored = context.scopes().reading(context.session())) {
            return tableState(context);
        }
    }

    static Findings tableAndSource(Context context, Optional<Sql> declared) throws SQLException {
        Target target = context.target();
        Sql text = declared.orElseThrow(() -> new Failure(
                Stage.PLAN, target.rowName() + " has no source. Declare one in @FeatureSet, or call from(...)."));
        SourceSql source = SourceSql.of(text, target.syntax());
        try (Scope ignored = context.scopes().reading(context.session())) {
            TableState state = tableState(context);
            try {
                return new Findings(state, target.backend().reader().describe(context.session(), source));
            } catch (SQLException e) {
                throw Failure.of(Stage.INSPECT, "read the source of " + target.rowName(), e);
            }
        }
    }

    static boolean hasRows(Session session, Target target) throws SQLException {
        return !session.list(target.sql().get(StandardSql.ANY_ROW), row -> true).isEmpty();
    }

    static long countRows(Session session, Target target) throws SQLException {
        return session.number(target.sql().get(StandardSql.COUNT));
    }

    private static TableState tableState(Context context) throws SQLException {
        Session session = context.session();
        Optional<StoredTable> table =
                session.backend().catalogue().table(session, context.target().table());
        return new TableState(
                table,
                table.isPresent() && hasRows(session, context.target()),
                context.scopes().obstacleToDdl(session));
    }
}
