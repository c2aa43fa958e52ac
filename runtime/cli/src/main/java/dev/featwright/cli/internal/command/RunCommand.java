package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.Refusal;
import dev.featwright.cli.internal.db.MissingFile;
import dev.featwright.cli.internal.set.NamedSet;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "Brings feature tables up to date, all or nothing.",
        footer = {
            "  featwright run com.shop.Order --url jdbc:sqlite:shop.db --from orders.csv",
            "  featwright run Order.java --from exports/ --matching '2024/.*\\.csv' --to features.parquet",
            "  featwright run Order Customer --from raw_orders --on-bad-row quarantine --json"
        })
final class RunCommand extends PipelineAction {

    @Option(
            names = "--forget-target",
            paramLabel = "NAME",
            description = "Stops keeping changes for a target, by its name in status.")
    @Nullable
    String forgotten;

    private final Round round = new Round();

    @Override
    Result run(Invocation invocation) {
        Prepared prepared = prepare(invocation, MissingFile.CREATE, NamedSet::computing);
        if (forgotten != null) {
            forget(forgotten, prepared.pipelines());
        }
        return round.run(
                prepared,
                invocation.bar(),
                at -> source.sizeOf(prepared.sets().get(at), prepared.database())
                        .filter(size -> invocation.application().terminal())
                        .map(size -> size.guess(prepared.pipelines().get(at), writing))
                        .orElse(0L));
    }

    @Override
    String afterFailure() {
        return round.committed();
    }

    @Override
    String afterStop(Optional<Throwable> failure) {
        if (!(failure.orElse(null) instanceof FeatwrightException stopped) || stopped.stage() == Stage.COMMIT) {
            return "Stopped. What was not committed is rolled back.";
        }
        RunReport report = stopped.report();
        long kept = report.inserted() + report.updated() + report.deleted();
        return kept == 0
                ? "Stopped, and rolled back. No row of " + report.table() + " has changed."
                : String.format(
                        Locale.ROOT, "Stopped, and rolled back to the last commit. %,d rows were committed.", kept);
    }

    private static void forget(String target, List<Pipeline<?, ?, ?>> pipelines) {
        boolean known = false;
        for (Pipeline<?, ?, ?> pipeline : pipelines) {
            known |= pipeline.forgetTarget(target);
        }
        if (!known) {
            throw Refusal.failed("No target is named " + target + ". The status command lists them.");
        }
    }
}
