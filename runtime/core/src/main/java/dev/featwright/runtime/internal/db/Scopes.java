package dev.featwright.runtime.internal.db;

import dev.featwright.runtime.internal.sql.TableSql;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;

/** Opens the transactions that work runs in, with the locks and settings that it needs. */
public interface Scopes {

    /** How long a run waits for another writer. */
    Duration WRITER_WAIT = Duration.ofSeconds(60);

    /** How long DDL waits. Readers queue behind it meanwhile. */
    Duration DDL_WAIT = Duration.ofSeconds(5);

    /** For the catalogue and for the user's SQL, which runs in UTC. */
    Scope reading(Session session) throws SQLException;

    Scope altering(Session session) throws SQLException;

    Scope writing(Session session, TableSql table) throws SQLException;

    /** Why DDL must not run on this session, if it must not. */
    default Optional<String> obstacleToDdl(Session session) {
        return Optional.empty();
    }
}
