package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.internal.db.Reader;
import dev.featwright.runtime.internal.sql.SourceSql;

/** A source's column for a key of one integer. SQL compares and sorts it as Java does, if it can hold nothing else. */
public record IntegerKey(SourceSql source, Reader.SourceColumn column) {}
