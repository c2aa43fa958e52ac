package dev.featwright.runtime.facts;

import dev.featwright.expressions.sql.SqlDialect;
import dev.featwright.expressions.sql.SqlExport;
import dev.featwright.expressions.sql.SqlScript;
import dev.featwright.runtime.internal.bytecode.Rewrites;
import java.io.IOException;
import java.nio.file.Path;
import java.time.temporal.Temporal;

/** A fact set as a SQL script, which runs without Java. Immutable: each option returns a new export. */
public final class FactExport {

    /** A script replaces its tables, so by default they are not the pipeline's. */
    private static final String USUAL_PREFIX = "sql_";

    private final SqlExport export;
    private final FactSetDefinition<?, ?, ?> definition;

    private FactExport(SqlExport export, FactSetDefinition<?, ?, ?> definition) {
        this.export = export;
        this.definition = definition;
    }

    /** For generated code. */
    public static FactExport of(FactSetDefinition<?, ?, ?> definition, SqlDialect dialect) {
        return new FactExport(SqlExport.of(definition.catalog(), dialect).tablePrefix(USUAL_PREFIX), definition);
    }

    /** A table or a query, in place of the declared source. */
    public FactExport from(String tableOrQuery) {
        return new FactExport(export.from(tableOrQuery), definition);
    }

    /** Where the tables go, as {@code schema} or {@code catalog.schema}, without quotes. It must exist. */
    public FactExport schema(String name) {
        return new FactExport(export.schema(name), definition);
    }

    /** What the name of every table starts with. Default: {@code sql_}. */
    public FactExport tablePrefix(String start) {
        return new FactExport(export.tablePrefix(start), definition);
    }

    /** Says that the source holds all facts up to and including a day, or a time of the facts' own type. */
    public FactExport completeThrough(Temporal time) {
        return new FactExport(
                export.completeThrough(
                        FactTimes.lastMomentOf(time, definition.catalog().spec().periods())),
                definition);
    }

    /**
     * The script and its steps.
     *
     * @throws IllegalArgumentException if there is no source, or a feature needs a value that Java computes
     */
    public SqlScript script() {
        return export.script(Rewrites.of(definition.featureSet()));
    }

    /** Writes {@code script.sql}, {@code dag.json} and {@code diagram.md}, and the directory if it is missing. */
    public void save(Path directory) throws IOException {
        script().save(directory);
    }
}
