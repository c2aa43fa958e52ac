package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.Source;
import dev.featwright.runtime.internal.remote.RemoteQuery;
import dev.featwright.runtime.internal.sql.Sql;
import java.util.Optional;

/** Where a pipeline's rows come from, as the user gave it. */
public sealed interface Origin {

    /** For people. */
    String describe();

    /** A query or a table of the feature table's own database. */
    record Query(Sql sql) implements Origin {
        @Override
        public String describe() {
            return sql.text().strip();
        }
    }

    record Remote(RemoteQuery query) implements Origin {
        @Override
        public String describe() {
            return query.label().orElseGet(() -> query.sql().text().strip());
        }
    }

    record Parts(Source source) implements Origin {
        @Override
        public String describe() {
            return source.name();
        }
    }

    /**
     * Rows that other machines hold, and compute.
     *
     * @param cluster what messages call those machines
     * @param sourceName tells the rows from other sources of the table. Empty if they stand in for the declared source
     */
    record OnCluster(String cluster, Optional<String> sourceName) implements Origin {
        @Override
        public String describe() {
            return sourceName.orElse(cluster);
        }
    }
}
