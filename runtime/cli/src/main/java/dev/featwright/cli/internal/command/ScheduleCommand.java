package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.OptionalPart;
import dev.featwright.cli.internal.db.MissingFile;
import dev.featwright.cli.internal.set.NamedSet;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Optional;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "Runs at the times of a cron expression, until it is stopped.",
        footer = {
            "  featwright schedule com.shop.Order --cron '30 2 * * *' --cron-zone Europe/Berlin",
            "  featwright schedule Order --from exports/ --cron '*/5 * * * *' --cron-zone UTC --run-at-start"
        })
final class ScheduleCommand extends PipelineAction {

    @Option(
            names = "--cron",
            required = true,
            paramLabel = "TIMES",
            description = "Minute, hour, day of the month, month and day of the week, or a name such as @daily.")
    String cron = "";

    @Option(
            names = "--cron-zone",
            required = true,
            paramLabel = "ZONE",
            description = "The zone of those times: UTC, Europe/Berlin.")
    ZoneId zone = ZoneOffset.UTC;

    @Option(names = "--run-at-start", description = "Also runs at once.")
    boolean runAtStart;

    @ArgGroup(validate = false, exclusive = false, heading = "%nStopping:%n")
    StopOptions stopping = new StopOptions();

    @Override
    Result run(Invocation invocation) {
        OptionalPart.SCHEDULE.require();
        return new ScheduledRounds(this)
                .runUntilStopped(prepare(invocation, MissingFile.CREATE, NamedSet::computing), invocation);
    }

    @Override
    Duration patience() {
        return stopping.patience();
    }

    @Override
    String afterStop(Optional<Throwable> failure) {
        return "Stopped. What was not committed is rolled back.";
    }
}
