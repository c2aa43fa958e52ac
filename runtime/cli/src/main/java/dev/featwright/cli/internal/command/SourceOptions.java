package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.Refusal;
import dev.featwright.cli.internal.db.Tables;
import dev.featwright.cli.internal.place.Origin;
import dev.featwright.cli.internal.print.WatchedSource;
import dev.featwright.cli.internal.set.NamedSet;
import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Option;

/** Says which rows are read. */
final class SourceOptions {

    @Option(
            names = "--from",
            paramLabel = "SOURCE",
            description = "A file, a folder, a URI, a table or a query, in place of the declared source.")
    @Nullable
    String from;

    @Option(
            names = "--param",
            paramLabel = "VALUE",
            description =
                    "A value for the query's next ?. It is a number if it reads as one, unless it is in single quotes.")
    List<String> parameters = new ArrayList<>();

    @ArgGroup(validate = false, exclusive = false)
    FilterOptions filters = new FilterOptions();

    @ArgGroup(validate = false, exclusive = false)
    ReadOptions reading = new ReadOptions();

    /** Gives the source, unless it is a table or a query. */
    Optional<WatchedSource> applyTo(List<Setup> setups, DataSource database, Invocation invocation) {
        filters.applyTo(setups);
        Object[] values = values().toArray();
        if (reading.other.isAsked()) {
            Function<String, Source> sources = reading.otherDatabase(() -> database, values, invocation);
            setups.forEach(
                    setup -> setup.with(sources.apply(sqlOf(setup.pipeline().definition())), Pipeline::from));
            return Optional.empty();
        }
        Origin origin =
                from == null ? null : reading.origin(from, name -> Tables.whyUnreadable(database, name), invocation);
        if (!parameters.isEmpty() && !(origin instanceof Origin.Sql)) {
            throw Refusal.usage("--param gives a value to a query in --from, and there is none.");
        }
        if (origin instanceof Origin.Outside outside) {
            WatchedSource rows = new WatchedSource(outside.source(), invocation.bar());
            setups.forEach(setup -> setup.with(rows, Pipeline::from));
            return Optional.of(rows);
        }
        reading.requireNoReader();
        setups.forEach(setup -> setup.with(from, (pipeline, sql) -> pipeline.from(sql, values)));
        return Optional.empty();
    }

    private String sqlOf(FeatureSetDefinition<?, ?, ?> definition) {
        return Optional.ofNullable(from)
                .or(definition::source)
                .orElseThrow(() -> Refusal.usage(definition.rowType().getSimpleName()
                        + " declares no source. Give its table or query as --from."));
    }

    /**
     * For a set that reads a table or a query, unless the application may have given it another. Another database is
     * not asked, since it may charge for a count.
     */
    Optional<RunSize> sizeOf(NamedSet set, DataSource database) {
        return Optional.ofNullable(from)
                .or(() ->
                        set.isRegistered() ? Optional.empty() : set.definition().source())
                .filter(sql -> reading.other.url == null)
                .map(sql -> new RunSize(database, new Origin.Sql(sql), values()));
    }

    private List<Object> values() {
        return parameters.stream().map(Values::parameter).toList();
    }
}
