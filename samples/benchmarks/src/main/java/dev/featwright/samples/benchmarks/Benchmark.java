package dev.featwright.samples.benchmarks;

import dev.featwright.samples.benchmarks.calls.CallRace;
import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.report.Machine;
import dev.featwright.samples.benchmarks.report.MarkdownTable;
import dev.featwright.samples.benchmarks.runs.Contender;
import dev.featwright.samples.benchmarks.runs.FeatwrightContender;
import dev.featwright.samples.benchmarks.runs.RunRace;
import dev.featwright.samples.benchmarks.runs.Scenario;
import dev.featwright.samples.benchmarks.shape.Shape;
import dev.featwright.testservers.Server;
import java.io.IOException;
import java.io.PrintWriter;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Runs the races, each on a new database, and prints their results as Markdown. */
record Benchmark(List<Server> servers, int rows, int repeats, PrintWriter out) {

    private static final int WARM_UP_ROWS = 100_000;

    void describe() throws IOException, SQLException {
        out.format(Locale.ROOT, "%,d source rows; medians of %d, taken in turn after a warm-up.%n", rows, repeats);
        out.println("A ratio is the time to its left over Featwright's: above 1, Featwright is faster.");
        out.println("Spread is the widest gap between one contender's repeats, as a share of its median.");
        out.println();
        out.println("- " + Machine.describe());
        for (Server server : servers) {
            try (Bench bench = new Bench(server)) {
                out.println("- " + bench.versions());
            }
        }
    }

    void raceRuns(Shape shape, Set<Scenario> scenarios, List<Peer> peers) throws SQLException {
        out.format("%n### Runs on %s: %s%n%n", shape.name(), shape.description());
        MarkdownTable table = MarkdownTable.inSeconds(out);
        for (Server server : servers) {
            try (Bench bench = new Bench(server)) {
                race(bench, shape, Math.min(rows, WARM_UP_ROWS), peers).run(scenarios, rows > WARM_UP_ROWS ? 3 : 1);
            }
            try (Bench bench = new Bench(server)) {
                race(bench, shape, rows, peers)
                        .run(scenarios, repeats)
                        .forEach((scenario, timings) -> table.add(server.engine(), scenario.label(), timings));
            }
        }
    }

    void raceCalls() throws SQLException {
        out.format("%n### Calls on an open connection: random keys of orders, and upserts that change each row%n%n");
        MarkdownTable table = MarkdownTable.inMilliseconds(out);
        for (Server server : servers) {
            try (Bench bench = new Bench(server)) {
                new CallRace(bench, rows)
                        .run(repeats)
                        .forEach((label, timings) -> table.add(server.engine(), label, timings));
            }
        }
    }

    private static RunRace race(Bench bench, Shape shape, int rows, List<Peer> peers) throws SQLException {
        List<Contender> contenders = new ArrayList<>();
        contenders.add(new FeatwrightContender(bench, shape));
        for (Peer peer : peers) {
            contenders.add(peer.on(bench, shape));
        }
        return new RunRace(bench, shape, rows, contenders);
    }
}
