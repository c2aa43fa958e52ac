package dev.featwright.runtime.internal.db;

import dev.featwright.runtime.internal.sql.FixedSql;
import java.util.List;

/** The SQL of a stage: a table that other sessions fill with bytes while one holds the writer's lock. */
public record Staging(List<FixedSql> create, FixedSql insert) {}
