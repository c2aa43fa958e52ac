package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.Refusal;
import dev.featwright.cli.internal.place.Format;
import dev.featwright.cli.internal.set.NamedSet;
import dev.featwright.expressions.sql.SqlDialect;
import dev.featwright.files.internal.store.Location;
import dev.featwright.files.store.Store;
import dev.featwright.runtime.facts.FactExport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.temporal.Temporal;
import java.util.Locale;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** Exports a fact set as SQL. No field has a type of that optional artifact. */
final class ScriptOptions {

    @Option(
            names = "--script",
            paramLabel = "DIALECT",
            description = "Writes a fact set's script for sqlite, postgresql, mariadb, spark, databricks or snowflake.")
    @Nullable
    String dialect;

    @Option(
            names = "--from",
            paramLabel = "SQL",
            description = "The script's table or query, in place of the declared source.")
    @Nullable
    String from;

    @Option(names = "--schema", paramLabel = "NAME", description = "Where the script's tables go.")
    @Nullable
    String schema;

    @Option(names = "--table-prefix", paramLabel = "TEXT", description = "How their names start. Default: sql_.")
    @Nullable
    String tablePrefix;

    @Option(
            names = "--complete-through",
            paramLabel = "TIME",
            description = "The script's source has every fact up to this time.")
    @Nullable
    Temporal completeThrough;

    boolean isAsked() {
        return Stream.of(dialect, from, schema, tablePrefix, completeThrough).anyMatch(Objects::nonNull);
    }

    void write(NamedSet set, String place, UnaryOperator<String> explain) {
        Path to = local(place);
        if (dialect == null) {
            throw Refusal.usage("Name the script's dialect, as in --script postgresql.");
        }
        if (set.definition().aggregation().isEmpty()) {
            throw Refusal.usage(
                    "Only a @FactSet has a script, and " + set.name() + " is a @FeatureSet, whose features are Java.");
        }
        if (from != null && Format.of(from).isPresent()) {
            throw Refusal.usage("A script reads a table or a query, and " + from + " is a file.");
        }
        try {
            FactExport export = (FactExport) set.export(Values.constant(SqlDialect.class, dialect));
            export = from == null ? export : export.from(from);
            export = schema == null ? export : export.schema(schema);
            export = tablePrefix == null ? export : export.tablePrefix(tablePrefix);
            export = completeThrough == null ? export : export.completeThrough(completeThrough);
            if (to.toString().toLowerCase(Locale.ROOT).endsWith(".sql")) {
                replace(to, export.script().sql());
            } else {
                export.save(to);
            }
        } catch (TypeConversionException e) {
            throw Refusal.usage("--script: " + e.getMessage());
        } catch (IllegalArgumentException e) {
            throw Refusal.failed(explain.apply(String.valueOf(e.getMessage())), e);
        } catch (IOException e) {
            throw Refusal.couldNot("write " + to, e);
        }
    }

    private static Path local(String place) {
        try {
            return Values.path(place);
        } catch (TypeConversionException e) {
            throw Refusal.usage("--to: " + e.getMessage());
        }
    }

    /** In one step, so that a stop leaves no half of a script. */
    private static void replace(Path file, String text) throws IOException {
        Location location = Location.of(file);
        try (Store.Draft draft = location.store().draft(location.uri())) {
            Files.writeString(draft.path(), text);
            draft.publish();
        }
    }
}
