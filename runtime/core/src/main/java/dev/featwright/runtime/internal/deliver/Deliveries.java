package dev.featwright.runtime.internal.deliver;

import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.Target;
import dev.featwright.runtime.TargetReport;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.books.Follower;
import dev.featwright.runtime.internal.books.Followers;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.call.Job;
import dev.featwright.runtime.internal.call.Recorder;
import dev.featwright.runtime.internal.inspect.Turn;
import dev.featwright.runtime.internal.plan.TableState;
import dev.featwright.runtime.internal.stored.StoredBatches;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Brings targets up to the committed table. Each delivery holds the writer's lock, so it sees one state of the table, and
 * an older delivery never follows a newer one.
 */
public final class Deliveries {

    private static final Logger LOG = LoggerFactory.getLogger(Deliveries.class);

    private record Delivered(TargetReport report, String receipt) {}

    private final Job<?, ?, ?> job;
    private final Target target;
    private final Context context;
    private final TableState state;

    private Deliveries(Job<?, ?, ?> job, Target target, Context context, TableState state) {
        this.job = job;
        this.target = target;
        this.context = context;
        this.state = state;
    }

    /** For after a commit, which no target's failure can take back. */
    public static RunReport after(Job<?, ?, ?> job, Recorder recorder) {
        recorder.pause();
        recorder.delivered(toAll(job));
        return recorder.report();
    }

    public static List<TargetReport> toAll(Job<?, ?, ?> job) {
        List<TargetReport> reports = new ArrayList<>();
        for (Target target : job.options().targets()) {
            try {
                reports.add(Turn.take(job, (context, state) -> new Deliveries(job, target, context, state).deliver()));
            } catch (FeatwrightException e) {
                LOG.warn("{} lags behind {}: {}", target.name(), job.options().table(), e.getMessage());
                reports.add(new TargetReport(target.name(), false, 0, 0, Optional.of(String.valueOf(e.getMessage()))));
            }
        }
        return List.copyOf(reports);
    }

    public static boolean forget(Job<?, ?, ?> job, String target) {
        return Turn.take(job, (context, state) -> {
            Followers followers =
                    new Followers(context.session(), context.placement().shelf());
            List<Follower> before = followers.read();
            List<Follower> after = allBut(target, before).toList();
            followers.write(before, after);
            return after.size() < before.size();
        });
    }

    private TargetReport deliver() throws SQLException {
        try {
            return catchUp();
        } catch (TransferException e) {
            throw new Failure(Stage.WRITE, String.valueOf(e.getMessage()), e);
        }
    }

    private TargetReport catchUp() throws SQLException {
        StoredBatches.requireColumns(context.placement().table(), state.table(), null);
        Followers followers =
                new Followers(context.session(), context.placement().shelf());
        List<Follower> before = followers.read();
        Outlet outlet = target.isOnline()
                ? new OnlineOutlet(job, context, state, followers)
                : new TableOutlet(job, context, state);
        long shape = outlet.shape();
        Optional<Follower> own = before.stream()
                .filter(follower -> follower.name().equals(target.name()))
                .findFirst();
        // Asking may mean reading all that the target has, which is in vain where it gets every row anyway.
        Optional<Follower> held = own.filter(
                        follower -> follower.lacks() != Follower.Lacks.EVERYTHING && isHeld(follower))
                .or(() -> allBut(target.name(), before)
                        .filter(other -> target.mayAlsoBeNamed(other.name()) && isHeld(other))
                        .findFirst());
        Optional<Follower> recorded = held.or(() -> own);
        if (recorded.isPresent()
                && recorded.get().shape() != shape
                && state.liveBooks().hasSuperseded(context.logic())) {
            throw new Failure(
                    Stage.PLAN,
                    "Newer code has given it other columns, which this code would take away. "
                            + "The next delivery of that code catches it up.");
        }
        boolean goesOn = held.isPresent() && canGoOnFrom(held.get(), outlet, shape);
        if (goesOn
                && held.equals(own)
                && held.get().shape() == shape
                && held.get().lacks() == Follower.Lacks.NOTHING) {
            return new TargetReport(target.name(), false, 0, 0, Optional.empty());
        }
        Delivered delivered = goesOn ? changes(outlet, held.get()) : everything(outlet);
        Follower served = new Follower(
                target.name(),
                target.takesChanges(),
                shape,
                delivered.receipt(),
                Instant.now(),
                state.hasRows(),
                followers.lastEntry(before),
                Follower.Lacks.NOTHING,
                0);
        Stream<Follower> others = allBut(target.name(), before).filter(other -> !held.equals(Optional.of(other)));
        followers.write(before, Stream.concat(others, Stream.of(served)).toList());
        return delivered.report();
    }

    private boolean isHeld(Follower follower) {
        return follower.takesChanges() == target.takesChanges() && target.holds(follower.receipt());
    }

    private boolean canGoOnFrom(Follower follower, Outlet outlet, long shape) throws SQLException {
        return follower.lacks() != Follower.Lacks.EVERYTHING
                && !follower.missedEmptying(state.hasRows())
                && (follower.shape() == shape
                        || target.canChangeColumnsWith(outlet.delivery(Optional.of(follower.receipt()))));
    }

    private Delivered changes(Outlet outlet, Follower follower) throws SQLException {
        Target.Delivery delivery = outlet.delivery(Optional.of(follower.receipt()));
        Optional<BatchReader> noted = Changes.since(
                context, follower, delivery.keyColumns(), job.options().storedChunkSize(job.definition()));
        if (noted.isEmpty()) {
            return everything(outlet);
        }
        try (BatchReader touched = noted.get();
                CountingSink sink = new CountingSink(job, target, delivery)) {
            for (Batch batch = touched.next(); batch != null; batch = touched.next()) {
                outlet.send(batch, sink);
            }
            return new Delivered(sink.report(), sink.commit());
        }
    }

    private Delivered everything(Outlet outlet) throws SQLException {
        try (CountingSink sink = new CountingSink(job, target, outlet.delivery(Optional.empty()))) {
            outlet.sendAll(sink);
            return new Delivered(sink.report(), sink.commit());
        }
    }

    private static Stream<Follower> allBut(String target, List<Follower> followers) {
        return followers.stream().filter(follower -> !follower.name().equals(target));
    }
}
