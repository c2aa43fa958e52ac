package dev.featwright.runtime.internal.fetch;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.plan.IntegerKey;
import dev.featwright.runtime.internal.plan.Shortcut;
import dev.featwright.runtime.internal.sql.Placeholders;
import dev.featwright.runtime.internal.sql.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Asks the database what it can prove about integer keys. */
@SuppressWarnings("try")
final class IntegerKeys {

    record Ends(long least, long greatest) {}

    private IntegerKeys() {}

    /** Whether the source's column can hold nothing but integers and NULL. */
    static boolean areCertain(Context context, IntegerKey key) {
        Session session = context.session();
        try (Scope ignored = context.scopes().waiting(session)) {
            return session.backend().reader().holdsIntegers(session, key.source(), key.column());
        } catch (SQLException e) {
            throw Failure.of(
                    Stage.FETCH, "read the source of " + context.placement().rowName(), e);
        }
    }

    /** The query for the delta, if the stored keys have no gap. */
    static Optional<Sql> outsideSpan(Context context, Shortcut.OutsideSpan shortcut) {
        if (!areCertain(context, shortcut.key())) {
            return Optional.empty();
        }
        Shortcut.Draft rows = shortcut.rows();
        return gaplessSpan(context, shortcut.span())
                .map(ends -> Map.of("least", String.valueOf(ends.least), "greatest", String.valueOf(ends.greatest)))
                .map(ends -> rows.with(Placeholders.fill(rows.clauses(), ends), List.of()));
    }

    /** Empty if the stored keys have a gap. */
    static Optional<Ends> gaplessSpan(Context context, Sql span) {
        Session session = context.session();
        try (Scope ignored = context.scopes().waiting(session)) {
            return session.list(span, IntegerKeys::gaplessSpan).get(0);
        } catch (SQLException e) {
            throw Failure.of(
                    Stage.FETCH, "read the keys of " + context.placement().name(), e);
        }
    }

    private static Optional<Ends> gaplessSpan(ResultSet row) throws SQLException {
        long least = row.getLong(1);
        long greatest = row.getLong(2);
        long count = row.getLong(3);
        return count > 0 && count - 1 == greatest - least ? Optional.of(new Ends(least, greatest)) : Optional.empty();
    }
}
