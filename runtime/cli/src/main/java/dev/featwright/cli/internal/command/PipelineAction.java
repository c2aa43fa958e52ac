package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.db.MissingFile;
import dev.featwright.cli.internal.print.WatchedSource;
import dev.featwright.cli.internal.set.NamedSet;
import dev.featwright.runtime.Pipeline;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import javax.sql.DataSource;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Parameters;

/** A command that takes all of a run's arguments, so that one word changes a rehearsal into the run. */
abstract class PipelineAction extends Action {

    /** @param source present unless it is a table or a query */
    record Prepared(
            DataSource database,
            List<NamedSet> sets,
            List<Pipeline<?, ?, ?>> pipelines,
            Optional<WatchedSource> source) {}

    @Parameters(paramLabel = "SET", arity = "1..*", description = SETS)
    List<String> names = new ArrayList<>();

    @ArgGroup(validate = false, exclusive = false, heading = "%nDatabase:%n")
    TableOptions table = new TableOptions();

    @ArgGroup(validate = false, exclusive = false, heading = "%nSource:%n")
    SourceOptions source = new SourceOptions();

    @ArgGroup(validate = false, exclusive = false, heading = "%nFetching and writing:%n")
    WriteOptions writing = new WriteOptions();

    Prepared prepare(
            Invocation invocation, MissingFile missing, BiFunction<NamedSet, DataSource, Pipeline<?, ?, ?>> pipeline) {
        DataSource database = table.database.open(invocation, missing);
        List<NamedSet> sets = invocation.sets().named(names);
        List<Setup> setups = table.setUp(sets, set -> pipeline.apply(set, database));
        Optional<WatchedSource> outside = source.applyTo(setups, database, invocation);
        writing.applyTo(setups, invocation);
        return new Prepared(
                database,
                sets,
                setups.stream().<Pipeline<?, ?, ?>>map(Setup::pipeline).toList(),
                outside);
    }
}
