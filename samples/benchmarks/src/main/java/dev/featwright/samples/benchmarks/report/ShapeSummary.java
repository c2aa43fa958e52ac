package dev.featwright.samples.benchmarks.report;

import dev.featwright.samples.benchmarks.runs.Scenario;
import dev.featwright.testservers.Engine;
import java.io.PrintWriter;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The ratios of many shapes in one table, and what they come to on each database. */
public record ShapeSummary(List<Ratio> ratios) {

    public void print(PrintWriter out) {
        List<Scenario> runs = Ratio.runs(ratios);
        Map<Engine, List<Ratio>> engines = Ratio.grouped(ratios, Ratio::engine);
        out.format("%n### The other shapes: the JDBC upsert's time over Featwright's%n%n| Database | Shape |");
        runs.forEach(run -> out.format(" %s |", run.label()));
        out.format("%n|---|---|%s%n", "--:|".repeat(runs.size()));
        engines.forEach((engine, ofEngine) -> Ratio.grouped(ofEngine, Ratio::shape)
                .forEach((shape, ofShape) -> {
                    out.format("| %s | %s |", MarkdownTable.product(engine), shape);
                    runs.forEach(run -> out.format(" %s |", cell(ofShape, run)));
                    out.println();
                }));
        out.format("%n| Database | Geometric mean | Lowest | Lowest on |%n|---|--:|--:|---|%n");
        engines.forEach((engine, ofEngine) -> {
            Ratio lowest = Collections.min(ofEngine, Comparator.comparingDouble(Ratio::value));
            out.format(
                    Locale.ROOT,
                    "| %s | %.2f | %.2f | %s: %s |%n",
                    MarkdownTable.product(engine),
                    geometricMean(ofEngine),
                    lowest.value(),
                    lowest.shape(),
                    lowest.run().label());
        });
    }

    private static String cell(List<Ratio> ratios, Scenario run) {
        return ratios.stream()
                .filter(ratio -> ratio.run() == run)
                .map(ratio -> String.format(Locale.ROOT, "%.2f", ratio.value()))
                .findFirst()
                .orElse("-");
    }

    private static double geometricMean(List<Ratio> ratios) {
        return Math.exp(ratios.stream()
                .mapToDouble(ratio -> Math.log(ratio.value()))
                .average()
                .orElseThrow());
    }
}
