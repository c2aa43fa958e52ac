package dev.featwright.samples.benchmarks.report;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The times that each contender took for one task. */
public final class Timings {

    /** Work to time. */
    @FunctionalInterface
    public interface Work {
        void run() throws SQLException;
    }

    /** The contender that the others are measured against. */
    public static final String SUBJECT = "Featwright";

    private final Map<String, List<Double>> seconds = new LinkedHashMap<>();

    public void time(String contender, Work work) throws SQLException {
        timeEach(contender, 1, work);
    }

    /** Records the mean time of the calls that the work makes. */
    public void timeEach(String contender, int calls, Work work) throws SQLException {
        // Nobody pays for another's garbage.
        System.gc();
        long start = System.nanoTime();
        work.run();
        add(contender, (System.nanoTime() - start) / 1e9 / calls);
    }

    /** Records a time that was taken elsewhere. */
    public void add(String contender, double elapsedSeconds) {
        seconds.computeIfAbsent(contender, unused -> new ArrayList<>()).add(elapsedSeconds);
    }

    /** The peer's median over Featwright's. */
    public double ratio(String peer) {
        return median(peer) / median(SUBJECT);
    }

    Set<String> contenders() {
        return seconds.keySet();
    }

    public double median(String contender) {
        List<Double> sorted = sorted(contender);
        return (sorted.get(sorted.size() / 2) + sorted.get((sorted.size() - 1) / 2)) / 2;
    }

    /** The gap between the slowest and fastest repeat, as a share of the median. */
    public double spread(String contender) {
        List<Double> sorted = sorted(contender);
        return (sorted.get(sorted.size() - 1) - sorted.get(0)) / median(contender);
    }

    private List<Double> sorted(String contender) {
        return Objects.requireNonNull(seconds.get(contender)).stream().sorted().toList();
    }
}
