package dev.featwright.streams;

import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.event.BatchReport;
import dev.featwright.streams.internal.Alarm;
import dev.featwright.streams.internal.table.EventTable;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What a flow does between batches: it brings the targets up to date, and sends bad events on. Neither can stop it. */
final class Chores implements AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(Flow.class);
    private static final Duration LOCK_TIMEOUT = Duration.ofSeconds(5);

    private final Pipeline<?, ?, ?> pipeline;
    private final Optional<ErrorStream.Sender> sender;
    private final LagWatch lag = new LagWatch();
    private final Chore publishing = new Chore(this::publish);
    private final Chore sending = new Chore(this::sendBadEvents);

    Chores(Pipeline<?, ?, ?> pipeline, Optional<ErrorStream.Sender> sender) {
        this.pipeline = pipeline.lockTimeout(LOCK_TIMEOUT);
        this.sender = sender;
    }

    void after(BatchReport report) {
        if (report.inserted() + report.updated() > 0) {
            publishing.wanted = true;
            lag.fellBehind();
        }
        sending.wanted |= !report.rejected().isEmpty();
    }

    TargetLag targetLag() {
        return lag.read();
    }

    void doThoseDue() {
        publishing.doIfDue();
        sending.doIfDue();
    }

    void finish() {
        Stream.of(publishing, sending).filter(chore -> chore.wanted).forEach(Chore::doNow);
    }

    private boolean publish() {
        return lag.served(pipeline.publish());
    }

    private boolean sendBadEvents() {
        try {
            sender.ifPresent(open -> new EventTable(pipeline).drain(open::send));
            return true;
        } catch (FeatwrightException e) {
            LOG.warn("{}", e.getMessage());
            return false;
        }
    }

    @Override
    public void close() {
        sender.ifPresent(ErrorStream.Sender::close);
    }

    /** It rests for as long as it took, so that the events keep at least half of the time. */
    private static final class Chore {

        /** It is also done unasked, for what other writers left and for a target that has lost its rows. */
        private static final Duration ROUND = Duration.ofSeconds(10);

        private final BooleanSupplier work;
        private final Backoff pause = new Backoff(Duration.ofSeconds(1), ROUND);
        private final Alarm rested = new Alarm(Duration.ZERO);
        private final Alarm round = new Alarm(Duration.ZERO);
        boolean wanted;

        Chore(BooleanSupplier work) {
            this.work = work;
        }

        void doIfDue() {
            if (rested.hasRung() && (wanted || round.hasRung())) {
                doNow();
            }
        }

        void doNow() {
            long start = System.nanoTime();
            wanted = !work.getAsBoolean();
            Duration took = Duration.ofNanos(System.nanoTime() - start);
            if (!wanted) {
                pause.reset();
            }
            rested.setIn(wanted ? took.plus(pause.next()) : took);
            round.setIn(ROUND);
        }
    }
}
