package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.internal.db.StoredTable;
import java.util.Optional;

/**
 * What inspection found out about the feature table.
 *
 * @param table empty if there is none yet
 * @param obstacleToDdl why DDL must not run on this connection, if it must not
 */
public record TableState(Optional<StoredTable> table, boolean hasRows, Optional<String> obstacleToDdl) {}
