package dev.featwright.samples.sparkbenchmarks;

import dev.featwright.samples.benchmarks.report.Timings;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;

/** Several ways to one result, as a row of a table. Each run writes to a new place, and all must leave the same. */
final class Contest {
    private record Way(Consumer<Path> write, Function<Path, List<Double>> checksum) {}

    private final Path folder;
    private final Map<String, Way> ways = new LinkedHashMap<>();

    Contest(Path folder) {
        this.folder = folder;
    }

    /** Only the writing is timed. */
    Contest add(String name, Consumer<Path> write, Function<Path, List<Double>> checksum) {
        ways.put(name, new Way(write, checksum));
        return this;
    }

    /** The median seconds of each way. */
    Timings run(int repeats) throws SQLException {
        Timings timings = new Timings();
        List<Double> expected = null;
        for (int repeat = 0; repeat < repeats; repeat++) {
            for (Map.Entry<String, Way> way : ways.entrySet()) {
                Path result = folder.resolve(UUID.randomUUID() + ".out");
                timings.time(way.getKey(), () -> way.getValue().write().accept(result));
                List<Double> found = way.getValue().checksum().apply(result);
                if (expected != null && !found.equals(expected)) {
                    throw new IllegalStateException(way.getKey() + " gave " + found + ", not " + expected + ".");
                }
                expected = found;
            }
        }
        return timings;
    }

    void printHeader(String subject, PrintWriter out) {
        out.println("| " + subject + " | " + String.join(", s | ", ways.keySet()) + ", s |");
        out.println("|---|" + "--:|".repeat(ways.size()));
    }

    void printRow(String subject, int repeats, PrintWriter out) throws SQLException {
        Timings timings = run(repeats);
        out.print("| " + subject + " |");
        ways.keySet().forEach(way -> out.format(Locale.ROOT, " %.1f |", timings.median(way)));
        out.println();
    }
}
