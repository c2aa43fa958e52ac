package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.OptionalPart;
import dev.featwright.cli.internal.Refusal;
import dev.featwright.cli.internal.db.MissingFile;
import dev.featwright.cli.internal.print.JsonText;
import dev.featwright.cli.internal.set.NamedSet;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Pipeline;
import dev.featwright.schedule.Schedule;
import dev.featwright.schedule.Scheduler;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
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

    private final Round round = new Round();
    private final AtomicLong runs = new AtomicLong();
    private final AtomicLong failures = new AtomicLong();

    @Override
    @SuppressWarnings("try")
    Result run(Invocation invocation) {
        OptionalPart.SCHEDULE.require();
        Schedule schedule = Refusal.ifMisused(() -> Schedule.cron(cron, zone));
        Prepared prepared = prepare(invocation, MissingFile.CREATE, NamedSet::computing);
        if (prepared.source().isPresent() && prepared.pipelines().size() > 1) {
            Round.together(prepared.pipelines());
        }
        Log log = invocation.startLog();
        if (!runAtStart) {
            prepared.pipelines().forEach(pipeline -> rehearse(pipeline, log));
        }
        Instant first = runAtStart ? Instant.now() : schedule.next(Instant.now());
        log.tell(
                "started",
                new Result(
                        "Runs at " + schedule + ". The first run is " + (runAtStart ? "now" : "at " + local(first))
                                + ".",
                        JsonText.object("next", first)));
        try (Scheduler scheduler = schedule.runAtStart(runAtStart)
                .listener(run -> ended(run.failure(), run.overran(), run.next(), log))
                .start(() -> log.tell("run", round.run(prepared, invocation.bar(), at -> 0)))) {
            StopOptions.waitWhile(scheduler::isRunning);
        }
        return new Result(
                String.format(Locale.ROOT, "Stopped. Runs: %,d, of which %,d failed.", runs.get(), failures.get()),
                JsonText.object("event", "stopped", "runs", runs.get(), "failed", failures.get()));
    }

    @Override
    Duration patience() {
        return stopping.patience();
    }

    @Override
    String afterStop(Optional<Throwable> failure) {
        return "Stopped. What was not committed is rolled back.";
    }

    /** A slip shows now, and not in the night. It is no refusal, since the source may be there by then. */
    private void rehearse(Pipeline<?, ?, ?> pipeline, Log log) {
        try {
            pipeline.validate();
        } catch (FeatwrightException e) {
            log.warn("A run would fail now. " + explain(String.valueOf(e.getMessage())));
        }
    }

    /** No signature names the optional artifact's types, since the parser reflects on this class. */
    private void ended(Optional<Throwable> failure, boolean overran, Instant next, Log log) {
        runs.incrementAndGet();
        failure.ifPresent(cause -> {
            failures.incrementAndGet();
            log.complain("failed", traced(Complaint.about(cause, this).and(round.committed()), cause));
        });
        if (overran) {
            log.warn("The run outlasted a time of the schedule, which is skipped. The next is " + local(next) + ".");
        }
    }

    private String local(Instant time) {
        return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time.atZone(zone));
    }
}
