package dev.featwright.processor.read.query;

import java.util.List;
import java.util.Optional;

/** What is known of the database's tables and views. */
public interface Tables {

    /** Without a schema any table may exist, with any columns. */
    Tables UNKNOWN = new Tables() {
        @Override
        public Optional<Relation> find(String name) {
            return Optional.of(Relation.UNKNOWN);
        }

        @Override
        public List<String> names() {
            return List.of();
        }
    };

    /** Empty only if the table certainly does not exist. The name is in lower case, and may be qualified. */
    Optional<Relation> find(String name);

    List<String> names();
}
