package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.Refusal;
import dev.featwright.cli.internal.db.MissingFile;
import dev.featwright.cli.internal.db.Tables;
import dev.featwright.cli.internal.place.FileOptions;
import dev.featwright.cli.internal.place.Origin;
import dev.featwright.cli.internal.place.Origins;
import dev.featwright.cli.internal.place.SelectionOptions;
import dev.featwright.runtime.Join;
import dev.featwright.runtime.TrainingSet;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** Describes a training set. */
final class TrainingOptions {

    @Option(
            names = "--spine",
            paramLabel = "SOURCE",
            description = "Its keys, times and labels: a file, a folder, a URI, a table or a query.")
    @Nullable
    String spine;

    @Option(names = "--time", paramLabel = "COLUMN", description = "The spine's column that has each row's time.")
    @Nullable
    String time;

    @Option(names = "--param", paramLabel = "VALUE", description = "A value for the next ? in the spine's query.")
    List<String> parameters = new ArrayList<>();

    @ArgGroup(validate = false, exclusive = false)
    JoinOptions joins = new JoinOptions();

    @ArgGroup(validate = false, exclusive = false, heading = "%nReading a spine's files:%n")
    FileOptions files = new FileOptions();

    @ArgGroup(validate = false, exclusive = false, heading = "%nReading a spine from Delta or MongoDB:%n")
    SelectionOptions selection = new SelectionOptions();

    boolean isAsked(List<OptionSpec> typed) {
        return spine != null
                || time != null
                || !parameters.isEmpty()
                || typed.stream().anyMatch(JoinOptions::has);
    }

    void requireNone() {
        files.requireNone();
        selection.requireNone();
    }

    TrainingSet build(List<OptionSpec> typed, TableOptions table, Invocation invocation) {
        if (spine == null || time == null || (joins.sets.isEmpty() && joins.labels.isEmpty())) {
            throw Refusal.usage("A training set needs --spine, --time and at least one --join.");
        }
        if (table.into != null) {
            throw Refusal.usage("--into does not apply to a training set. Name a join's table with --table.");
        }
        DataSource database = table.database.open(invocation, MissingFile.REFUSE);
        TrainingSet training = TrainingSet.on(database);
        training = table.dialect == null ? training : training.dialect(table.dialect);
        training = table.lockTimeout == null ? training : training.lockTimeout(table.lockTimeout);
        for (Join join :
                JoinOptions.of(typed, name -> invocation.sets().one(name).reading(database))) {
            training = training.join(join);
        }
        Origin origin =
                new Origins(files, selection, name -> Tables.whyUnreadable(database, name), invocation::warn).of(spine);
        if (!(origin instanceof Origin.Outside outside)) {
            return training.spine(
                    spine, time, parameters.stream().map(Values::parameter).toArray());
        }
        if (!parameters.isEmpty()) {
            throw Refusal.usage("--param gives a value to a query in --spine, and there is none.");
        }
        return training.spine(outside.source(), time);
    }
}
