package dev.featwright.samples.benchmarks.report;

import dev.featwright.runtime.Dialect;
import dev.featwright.testservers.Engine;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;

/** Medians and ratios, printed a row at a time, since a full benchmark takes a while. */
public final class MarkdownTable {

    private final PrintWriter out;
    private final String unit;
    private final double unitsPerSecond;
    private boolean headed;

    private MarkdownTable(PrintWriter out, String unit, double unitsPerSecond) {
        this.out = out;
        this.unit = unit;
        this.unitsPerSecond = unitsPerSecond;
    }

    public static MarkdownTable inSeconds(PrintWriter out) {
        return new MarkdownTable(out, "s", 1);
    }

    public static MarkdownTable inMilliseconds(PrintWriter out) {
        return new MarkdownTable(out, "ms", 1_000);
    }

    public void add(Engine engine, String task, Timings timings) {
        List<String> peers = timings.contenders().stream()
                .filter(name -> !name.equals(Timings.SUBJECT))
                .toList();
        if (!headed) {
            head(peers);
        }
        out.format(
                Locale.ROOT,
                "| %s | %s | %.4f |",
                product(engine),
                task,
                timings.median(Timings.SUBJECT) * unitsPerSecond);
        for (String peer : peers) {
            out.format(Locale.ROOT, " %.4f | %.2f |", timings.median(peer) * unitsPerSecond, timings.ratio(peer));
        }
        double spread =
                timings.contenders().stream().mapToDouble(timings::spread).max().orElseThrow();
        out.format(Locale.ROOT, " %.0f%% |%n", 100 * spread);
    }

    private void head(List<String> peers) {
        out.format("| Database | Task | %s, %s |", Timings.SUBJECT, unit);
        peers.forEach(peer -> out.format(" %s, %s | Ratio |", peer, unit));
        out.format(" Spread |%n|---|---|%s%n", "--:|".repeat(2 + 2 * peers.size()));
        headed = true;
    }

    public static String product(Engine engine) {
        return Dialect.valueOf(engine.name()).product();
    }
}
