package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.Refusal;
import dev.featwright.cli.internal.place.Format;
import dev.featwright.cli.internal.print.JsonText;
import dev.featwright.cli.internal.print.WatchedTarget;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Target;
import dev.featwright.runtime.TrainingSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Writes a table or a training set to CSV or Parquet, or a fact set as a SQL script.",
        footer = {
            "  featwright export com.shop.Order --url jdbc:sqlite:shop.db --to orders.parquet",
            "  featwright export --spine cohort.csv --time cutoff --join Sale --join Balance --max-age 30d --to train.csv",
            "  featwright export com.shop.Sale --script snowflake --schema analytics --to sql/"
        })
final class ExportCommand extends Action {

    @Parameters(paramLabel = "SET", arity = "0..1", description = ONE_SET + " A training set has none.")
    @Nullable
    String name;

    @Option(
            names = "--to",
            required = true,
            paramLabel = "FILE",
            description =
                    "A .csv or .parquet file. With --script, a .sql file, or a folder for the script, its steps and a diagram.")
    String to = "";

    @ArgGroup(validate = false, exclusive = false, heading = "%nDatabase:%n")
    TableOptions table = new TableOptions();

    @ArgGroup(validate = false, exclusive = false, heading = "%nA fact set's script:%n")
    ScriptOptions script = new ScriptOptions();

    @ArgGroup(validate = false, exclusive = false, heading = "%nA training set:%n")
    TrainingOptions training = new TrainingOptions();

    @Override
    Result run(Invocation invocation) {
        List<OptionSpec> typed =
                Objects.requireNonNull(spec).commandLine().getParseResult().matchedOptions();
        if (training.isAsked(typed)) {
            if (name != null || script.isAsked()) {
                throw Refusal.usage("Export a set or a training set, not both. A training set's sets follow --join.");
            }
            Target target = Format.file(to);
            TrainingSet rows = training.build(typed, table, invocation);
            invocation.bar().begin("Joining");
            return wrote(rows.writeTo(new WatchedTarget(target, invocation.bar(), 0)), target);
        }
        if (name == null) {
            throw Refusal.usage("Name a set, or a training set with --spine, --time and --join.");
        }
        training.requireNone();
        return exportSet(name, invocation);
    }

    private Result exportSet(String name, Invocation invocation) {
        if (script.isAsked() || to.toLowerCase(Locale.ROOT).endsWith(".sql")) {
            if (table.into != null) {
                throw Refusal.usage("--into does not apply to a script. Name its tables with --table-prefix.");
            }
            script.write(invocation.sets().one(name), to, this::explain);
            return new Result("Wrote the script to " + to + ".", JsonText.object("to", to));
        }
        Target target = Format.file(to);
        Pipeline<?, ?, ?> pipeline = table.reading(invocation.sets().one(name), invocation);
        invocation.bar().begin("Reading");
        long expected = invocation.application().terminal() ? pipeline.status().rows() : 0;
        return wrote(pipeline.scan().writeTo(new WatchedTarget(target, invocation.bar(), expected)), target);
    }

    private static Result wrote(long rows, Target target) {
        return new Result(
                String.format(Locale.ROOT, "Wrote %,d rows to %s.", rows, target.name()),
                JsonText.object("to", target.name(), "rows", rows));
    }
}
