package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.Target;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.call.Job;
import dev.featwright.runtime.internal.call.Workload;
import dev.featwright.runtime.internal.deliver.Deliveries;
import dev.featwright.runtime.internal.inspect.Turn;
import dev.featwright.runtime.internal.plan.Options;
import dev.featwright.runtime.internal.source.RecordSource;
import dev.featwright.runtime.internal.source.SharedSource;
import java.sql.SQLException;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Runs several jobs on one session. It holds every table's lock from before the first plan until the one commit. */
public final class GroupRun {

    private final Source source;
    private final List<GroupSeat> seats;

    /** The one that statements and a failure are put down to. */
    private GroupSeat active;

    private GroupRun(List<Workload<?>> members, Source source) {
        this.seats = members.stream().map(GroupSeat::new).toList();
        this.source = RecordSource.expecting(
                source,
                seats.stream()
                        .<FeatureSetDefinition<?, ?, ?>>map(seat -> seat.job().definition())
                        .toList());
        this.active = seats.get(0);
    }

    public static void check(List<Workload<?>> members) {
        if (members.isEmpty()) {
            throw new IllegalArgumentException("Give at least one pipeline.");
        }
        Job<?, ?, ?> first = members.get(0).job();
        for (Workload<?> member : members) {
            Options options = member.job().options();
            if (!member.job().connector().owner().equals(first.connector().owner())
                    || !options.dialect().equals(first.options().dialect())) {
                throw new IllegalArgumentException(first.options().table() + " and " + options.table()
                        + " cannot share a transaction. Make both pipelines on the same Jdbi, DataSource or Handle,"
                        + " and with the same dialect.");
            }
            if (options.commitEvery().isPresent()) {
                throw new IllegalArgumentException(
                        options.table() + " cannot have commitEvery, since these pipelines commit together.");
            }
            members.forEach(other -> requireTargetsApart(options, other.job().options()));
        }
    }

    private static void requireTargetsApart(Options one, Options other) {
        for (Target target : one.targets()) {
            if (!one.table().equals(other.table())
                    && other.targets().stream().anyMatch(second -> target.writesTo(second.name(), one.table()))) {
                throw new IllegalArgumentException(one.table() + " and " + other.table()
                        + " would replace each other in " + target.name() + ". Give each a target of its own.");
            }
        }
    }

    public static List<RunReport> run(List<Workload<?>> members, Source source) {
        GroupRun group = new GroupRun(members, source);
        Context.write(members.get(0).job(), () -> group.active.recorder(), group::execute);
        group.active.recorder().pause();
        return group.seats.stream()
                .map(seat -> Deliveries.after(seat.job(), seat.recorder()))
                .toList();
    }

    private void execute(Context opened) throws SQLException, InterruptedException {
        while (!attempt(opened)) {
            for (GroupSeat seat : seats) {
                activate(seat).alterSchema(source);
            }
        }
        for (GroupSeat seat : seats) {
            activate(seat).addIndexes();
        }
    }

    /** Says whether the rows were written. They are not while some DDL is due, which commits on its own. */
    private boolean attempt(Context opened) throws SQLException, InterruptedException {
        // Groups that share tables lock them in the same order, so they cannot deadlock.
        SortedMap<String, GroupSeat> byLock = new TreeMap<>();
        for (GroupSeat seat : seats) {
            if (byLock.put(activate(seat).locate(opened), seat) != null) {
                throw new Failure(
                        Stage.PLAN,
                        "Two of the pipelines write to " + seat.job().options().table()
                                + ". Give each a table of its own.");
            }
        }
        if (!seats.stream().allMatch(GroupSeat::hasBookkeeping)) {
            return false;
        }
        try {
            if (!lockAndWrite(List.copyOf(byLock.values()))) {
                return false;
            }
        } catch (SQLException | RuntimeException e) {
            active.recordFailure(e);
            throw e;
        }
        seats.forEach(seat -> seat.recorder().committed(true));
        return true;
    }

    /** The first turn has the transaction, and the others join it. */
    private boolean lockAndWrite(List<GroupSeat> unlocked) throws SQLException, InterruptedException {
        if (unlocked.isEmpty()) {
            return write();
        }
        try (Turn turn = activate(unlocked.get(0)).lock()) {
            boolean written = lockAndWrite(unlocked.subList(1, unlocked.size()));
            if (written) {
                active.recorder().enter(Stage.COMMIT);
                turn.commit();
            }
            return written;
        }
    }

    private boolean write() throws SQLException, InterruptedException {
        List<Job<?, ?, ?>> jobs =
                seats.stream().<Job<?, ?, ?>>map(GroupSeat::job).toList();
        try (SharedSource shared = new SharedSource(
                source,
                jobs.stream().map(job -> job.definition().inputs()).toList(),
                jobs.stream().mapToInt(job -> job.options().chunkSize()).min().orElseThrow(),
                jobs.stream().anyMatch(job -> job.options().onBadRow() == OnBadRow.QUARANTINE))) {
            for (GroupSeat seat : seats) {
                if (!activate(seat).plan(shared)) {
                    return false;
                }
            }
            for (GroupSeat seat : seats) {
                activate(seat).write();
            }
            return true;
        }
    }

    private GroupSeat activate(GroupSeat seat) {
        active.recorder().pause();
        active = seat;
        return seat;
    }
}
