package dev.featwright.conformance.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rounds in which two processes run on one table while deposits arrive, and one of them meets a fault. */
final class Race implements AutoCloseable {
    enum Fault {
        KILL,
        CUT
    }

    private static final Pattern CALLS = Pattern.compile("calls=(\\d+)");

    private final Random random;
    private final Deposits deposits;
    private final List<Racer> racers;

    /** About how many calls to the driver a run makes, so that faults fall all along it. */
    private int calls = 40;

    Race(Db db, Deposits deposits, long seed) throws IOException {
        this.random = new Random(seed);
        this.deposits = deposits;
        this.racers = List.of(new Racer(db), new Racer(db));
    }

    /** Says whether the fault stopped a run. The totals are checked each time, as a later backfill would mend them. */
    boolean round(Fault fault, boolean richer) throws IOException, InterruptedException {
        int chosen = random.nextInt(2);
        Racer victim = racers.get(chosen);
        Worker rival = racers.get(1 - chosen).worker();
        Command doomed = command(richer).signalling(Command.Signal.AT_CALL, 1 + (int) (random.nextDouble() * calls));
        Command spared = command(richer);
        long delayNanos = random.nextInt(2_000_000);
        deposits.add(30);
        int due = deposits.count();

        victim.worker().awaitReady();
        rival.awaitReady();
        victim.worker().start(doomed);
        rival.start(spared);
        CompletableFuture<Void> arrivals = deposits.trickle(10);
        String outcome = victim.worker().nextLine();
        boolean struck = outcome.equals(WorkerMain.SIGNAL);
        if (struck) {
            LockSupport.parkNanos(delayNanos);
            outcome = fault == Fault.KILL ? victim.kill() : victim.cut();
        }
        String rivalOutcome = rival.nextLine();
        arrivals.join();

        boolean landed = struck && outcome.startsWith(fault == Fault.KILL ? Worker.DIED : WorkerMain.FAILED);
        if (!landed) {
            assertThat(outcome).as("the run that the fault missed").startsWith(WorkerMain.DONE);
        }
        assertThat(rivalOutcome).as("the run that met no fault").startsWith(WorkerMain.DONE);
        deposits.assertExactTotals(due);
        Matcher made = CALLS.matcher(rivalOutcome);
        calls = made.find() ? (calls + Integer.parseInt(made.group(1))) / 2 : calls;
        return landed;
    }

    private Command command(boolean richer) {
        return new Command(
                richer,
                2 + random.nextInt(30),
                random.nextBoolean() ? 0 : 10 + random.nextInt(60),
                Command.Signal.NEVER,
                0);
    }

    @Override
    public void close() throws IOException {
        for (Racer racer : racers) {
            racer.close();
        }
    }
}
