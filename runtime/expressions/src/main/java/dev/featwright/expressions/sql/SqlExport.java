package dev.featwright.expressions.sql;

import dev.featwright.expressions.catalog.Catalog;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Pattern;

/** The options of a script. Immutable: each returns a new export. */
public final class SqlExport {

    private static final Pattern PREFIX = Pattern.compile("[\\p{L}\\p{N}_]*");

    private final Catalog catalog;
    private final SqlDialect dialect;
    private final Optional<String> source;
    private final List<String> schema;
    private final String prefix;
    private final OptionalLong completeThrough;

    private SqlExport(
            Catalog catalog,
            SqlDialect dialect,
            Optional<String> source,
            List<String> schema,
            String prefix,
            OptionalLong completeThrough) {
        this.catalog = catalog;
        this.dialect = dialect;
        this.source = source;
        this.schema = schema;
        this.prefix = prefix;
        this.completeThrough = completeThrough;
    }

    public static SqlExport of(Catalog catalog, SqlDialect dialect) {
        return new SqlExport(catalog, dialect, catalog.spec().source(), List.of(), "", OptionalLong.empty());
    }

    /** A table or a query, in place of the declared source. */
    public SqlExport from(String tableOrQuery) {
        return new SqlExport(catalog, dialect, Optional.of(tableOrQuery), schema, prefix, completeThrough);
    }

    /** Where the tables go, as {@code schema} or {@code catalog.schema}, without quotes. It must exist. */
    public SqlExport schema(String name) {
        List<String> parts = List.of(name.split("\\.", -1));
        if (parts.stream().anyMatch(String::isBlank)) {
            throw new IllegalArgumentException("\"" + name + "\" is not a schema. Write schema or catalog.schema.");
        }
        return new SqlExport(catalog, dialect, source, parts, prefix, completeThrough);
    }

    /** What the name of every table starts with. */
    public SqlExport tablePrefix(String start) {
        if (!PREFIX.matcher(start).matches()) {
            throw new IllegalArgumentException(
                    "\"" + start + "\" is not a table prefix. Use letters, digits and underscores.");
        }
        return new SqlExport(catalog, dialect, source, schema, start, completeThrough);
    }

    /** Says that the source holds all facts up to and including a time, which is held as {@link dev.featwright.expressions.time.TimeType} says. */
    public SqlExport completeThrough(long time) {
        return new SqlExport(catalog, dialect, source, schema, prefix, OptionalLong.of(time));
    }

    /**
     * Writes the script.
     *
     * @throws IllegalArgumentException if there is no source, or a feature needs a field that Java computes
     */
    public SqlScript script() {
        return script(Set.of());
    }

    /** The same, where Java changes some fields after it has read them, so that they count as computed. */
    public SqlScript script(Set<String> rewritten) {
        String facts = source.orElseThrow(() -> new IllegalArgumentException(
                catalog.spec().name() + " has no source to export. Declare one, or give one to from(...)."));
        Syntax syntax = dialect.syntax();
        Steps steps = new Steps(syntax, schema, prefix + catalog.spec().table());
        DeclaredSource declared = new DeclaredSource(facts, rewritten);
        new ScriptWriter(catalog, steps, declared, completeThrough).writeTables();
        if (steps.tableNames().anyMatch(declared::isTable)) {
            throw new IllegalArgumentException(
                    "The script could replace its own source, " + facts + ". Give the export a table prefix.");
        }
        return new SqlScript(syntax.setup(), steps.finish(), syntax.isAtomic());
    }
}
