package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.Source;
import dev.featwright.runtime.internal.cluster.Cluster;
import dev.featwright.runtime.internal.remote.RemoteQuery;
import dev.featwright.runtime.internal.sql.Sql;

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

    record OnCluster(Cluster cluster) implements Origin {

        @Override
        public String describe() {
            return cluster.sourceName().orElse(cluster.name());
        }
    }
}
