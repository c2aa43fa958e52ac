package dev.featwright.samples.benchmarks.sizes;

import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.db.Sources;
import dev.featwright.samples.benchmarks.report.Timings;
import dev.featwright.samples.benchmarks.shape.Seed;
import dev.featwright.samples.benchmarks.shape.Shapes;
import dev.featwright.samples.benchmarks.shape.Trip;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sql.DataSource;

/**
 * So many trips, in a table and in files, and the times of the tasks that have been done on them.
 *
 * @param times gets each task's time, under its interface and name
 */
record Site(Bench bench, Sources sources, int rows, Path folder, Map<Site.Task, Timings> times) {

    /** How many keys a call takes, where it takes several. */
    static final int KEYS_A_CALL = 100;

    record Task(String through, String name) {}

    DataSource pool() throws SQLException {
        return bench.pool("");
    }

    /** Does work that gives a count, and throws if that is not the one expected. */
    void time(String through, String name, long expected, Callable<? extends Number> work) throws Exception {
        System.gc();
        long start = System.nanoTime();
        long count = work.call().longValue();
        double seconds = (System.nanoTime() - start) / 1e9;
        if (count != expected) {
            throw new IllegalStateException(through + ", " + name + ": " + count + " rows, and not " + expected + ".");
        }
        times.computeIfAbsent(new Task(through, name), unused -> new Timings()).add(String.valueOf(rows), seconds);
    }

    Stream<Trip> trips() {
        return IntStream.rangeClosed(1, rows).mapToObj(this::trip);
    }

    /** Distinct trips, in random order. */
    List<Trip> sample() {
        return new Random(1)
                .ints(1, rows + 1)
                .distinct()
                .limit(KEYS_A_CALL)
                .mapToObj(this::trip)
                .toList();
    }

    /** Adds 1% to the table, and gives the new trips. */
    List<Trip> grow() throws SQLException {
        sources.grow();
        return IntStream.rangeClosed(rows + 1, rows + rows / 100)
                .mapToObj(this::trip)
                .toList();
    }

    private Trip trip(int number) {
        return (Trip) Shapes.TRIPS.source().row().apply(new Seed(number, 0, rows));
    }
}
