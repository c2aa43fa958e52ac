package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.internal.db.CellReader;
import dev.featwright.runtime.internal.sql.Sql;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A quicker way to the rows of a reading. Whether it applies shows only when it is tried. */
public sealed interface Shortcut {

    /** For {@code plan()}. */
    List<String> statements();

    /** A query whose last clauses still have placeholders. The user's SQL is in its start, which is never read again. */
    record Draft(Sql start, String clauses) {

        String text() {
            return start.text() + "\n" + clauses;
        }

        public Sql with(String filledClauses, List<?> moreParameters) {
            List<@Nullable Object> parameters = new ArrayList<>(start.parameters());
            parameters.addAll(moreParameters);
            return new Sql(start.text() + "\n" + filledClauses, parameters);
        }
    }

    /** Stored integers without a gap prove that only the source's rows outside their span are new. */
    record OutsideSpan(Sql span, IntegerKey key, Draft rows) implements Shortcut {
        @Override
        public List<String> statements() {
            return List.of(span.text(), rows.text());
        }
    }

    /** A query that is right only if the source's column can hold nothing but integers. */
    record OnIntegers(IntegerKey key, Sql query) implements Shortcut {
        @Override
        public List<String> statements() {
            return List.of(query.text());
        }
    }

    /**
     * Finds the delta's keys, and then reads the rows that have them.
     *
     * @param joined whether the query gives only new keys
     */
    record KeysFirst(Sql keys, List<CellReader> cells, boolean joined, Step.Read.Delta delta, Draft rows)
            implements Shortcut {

        /** Below the least that a database of ours takes in one statement: SQLite's 32,766. */
        public static final int MOST_PARAMETERS = 30_000;

        @Override
        public List<String> statements() {
            return List.of(keys.text(), rows.text());
        }
    }
}
