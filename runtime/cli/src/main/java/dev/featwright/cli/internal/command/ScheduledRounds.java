package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.Refusal;
import dev.featwright.cli.internal.command.PipelineAction.Prepared;
import dev.featwright.cli.internal.print.JsonText;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Pipeline;
import dev.featwright.schedule.Schedule;
import dev.featwright.schedule.ScheduledRun;
import dev.featwright.schedule.Scheduler;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;

/** The work of {@code schedule}. Loaded only then, as its artifact is optional. */
final class ScheduledRounds {

    private final ScheduleCommand command;
    private final Schedule schedule;
    private final Round round = new Round();
    private final AtomicLong runs = new AtomicLong();
    private final AtomicLong failures = new AtomicLong();

    ScheduledRounds(ScheduleCommand command) {
        this.command = command;
        this.schedule = Refusal.ifMisused(() -> Schedule.cron(command.cron, command.zone))
                .runAtStart(command.runAtStart);
    }

    Result runUntilStopped(Prepared prepared, Invocation invocation) {
        if (prepared.source().isPresent() && prepared.pipelines().size() > 1) {
            // Sets that cannot share a read never will, so they are refused now.
            Round.together(prepared.pipelines());
        }
        Log log = invocation.startLog();
        if (!command.runAtStart) {
            prepared.pipelines().forEach(pipeline -> rehearse(pipeline, log));
        }
        Instant first = command.runAtStart ? Instant.now() : schedule.next(Instant.now());
        log.tell(
                "started",
                new Result(
                        "Runs at " + schedule + ". The first run is at " + local(first) + ".",
                        JsonText.object("next", first)));
        try (Scheduler scheduler = schedule.listener(run -> ended(run, log))
                .start(() -> log.tell("run", round.run(prepared, invocation.bar(), at -> 0)))) {
            StopOptions.waitWhile(scheduler::isRunning);
        }
        return Log.stopped(new Result(
                String.format(Locale.ROOT, "Runs: %,d, of which %,d failed.", runs.get(), failures.get()),
                JsonText.object("runs", runs.get(), "failed", failures.get())));
    }

    /** A slip shows now, and not in the night. It is no refusal, since the source may be there by then. */
    private void rehearse(Pipeline<?, ?, ?> pipeline, Log log) {
        try {
            pipeline.validate();
        } catch (FeatwrightException e) {
            log.warn("A run would fail now. " + command.explain(String.valueOf(e.getMessage())));
        }
    }

    private void ended(ScheduledRun run, Log log) {
        runs.incrementAndGet();
        run.failure().ifPresent(cause -> {
            failures.incrementAndGet();
            log.complain(
                    "failed", command.traced(Complaint.about(cause, command).and(round.committed()), cause));
        });
        if (run.overran()) {
            log.warn("The run outlasted a time of the schedule, which is skipped. The next is " + local(run.next())
                    + ".");
        }
    }

    private String local(Instant time) {
        return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(
                time.truncatedTo(ChronoUnit.SECONDS).atZone(command.zone));
    }
}
