package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.Write;
import dev.featwright.runtime.internal.db.CellReader;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.sql.Syntax;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** One thing that a run does. */
public sealed interface Step {

    /** A sentence for {@code plan()}. */
    String describe();

    static String script(List<String> statements) {
        return statements.stream().map(statement -> statement + ";\n").collect(Collectors.joining());
    }

    /**
     * Stops the run. It comes first, so nothing is done.
     *
     * @param remedy DDL for the user to apply
     */
    record Refuse(String reason, List<String> remedy) implements Step {
        @Override
        public String describe() {
            return remedy.isEmpty() ? reason : reason + "\n\n" + script(remedy);
        }
    }

    /** Adds to the schema. These steps commit together, before any row is written. */
    record Alter(Addition addition, String name, String sql) implements Step {
        public enum Addition {
            TABLE,
            COLUMN,
            INDEX
        }

        @Override
        public String describe() {
            return "Add the " + Syntax.lowerCase(addition.name()) + " " + name + ", which is missing.";
        }
    }

    /**
     * Fetches source rows and computes them, for the {@link Store} that follows.
     *
     * @param cells one for each component of the record
     * @param dropStored whether rows whose key is stored must be dropped in Java, since the query may leave some in
     * @param overlap whether there is enough to read for a second connection to pay
     */
    record Read(
            Sql query,
            List<CellReader> cells,
            boolean dropStored,
            Optional<Predicate<Object>> filter,
            OptionalLong limit,
            int chunkSize,
            boolean overlap,
            String describe)
            implements Step {}

    /** Writes computed rows in one transaction. */
    record Store(Write write, boolean refuseEmpty) implements Step {
        @Override
        public String describe() {
            return switch (write) {
                case UPSERT -> "Insert the rows that are new, and update those that differ.";
                case INSERT -> "Insert the rows.";
                case OVERWRITE -> "Replace every stored row with them.";
            };
        }
    }
}
