package dev.featwright.samples.benchmarks;

import dev.featwright.samples.benchmarks.calls.CallRace;
import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.jvm.ColdRace;
import dev.featwright.samples.benchmarks.peers.Peer;
import dev.featwright.samples.benchmarks.report.Machine;
import dev.featwright.samples.benchmarks.report.MarkdownTable;
import dev.featwright.samples.benchmarks.report.Ratio;
import dev.featwright.samples.benchmarks.report.Timings;
import dev.featwright.samples.benchmarks.runs.Contender;
import dev.featwright.samples.benchmarks.runs.FeatureCost;
import dev.featwright.samples.benchmarks.runs.FeatwrightContender;
import dev.featwright.samples.benchmarks.runs.IdleRace;
import dev.featwright.samples.benchmarks.runs.RunRace;
import dev.featwright.samples.benchmarks.runs.Scenario;
import dev.featwright.samples.benchmarks.shape.Shape;
import dev.featwright.samples.benchmarks.shape.Shapes;
import dev.featwright.testservers.Server;
import java.io.IOException;
import java.io.PrintWriter;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Races whole runs and calls, each on a new database, and prints their results as Markdown. */
record Benchmark(List<Server> servers, List<Peer> peers, int repeats, PrintWriter out) {

    private static final int WARM_UP_SHARE = 10;
    private static final int FEWEST_WARM_UP_ROWS = 25_000;

    void describe() throws IOException, SQLException {
        out.format(Locale.ROOT, "Medians of %d, taken in turn after a warm-up.%n", repeats);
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

    /** Returns the ratios to the JDBC upsert, if it is among the peers. */
    List<Ratio> raceRuns(Shape shape, int askedRows, List<Scenario> asked) throws SQLException {
        List<Scenario> scenarios = asked.stream()
                .filter(scenario -> scenario.fits(shape))
                .distinct()
                .sorted()
                .toList();
        if (scenarios.isEmpty()) {
            return List.of();
        }
        int rows = shape.source().size().applyAsInt(askedRows);
        out.format(Locale.ROOT, "%n### Runs on %s, %,d rows: %s%n%n", shape.name(), rows, shape.description());
        int warmUpRows = Math.min(rows, Math.max(FEWEST_WARM_UP_ROWS, rows / WARM_UP_SHARE));
        MarkdownTable table = MarkdownTable.inSeconds(out);
        List<Ratio> ratios = new ArrayList<>();
        for (Server server : servers) {
            // On connections of its own: warming up can leave the monitor that SQLite's driver locks inflated, and
            // slow.
            try (Bench bench = new Bench(server, shape.poolSize())) {
                RunRace warmUp = new RunRace(bench, shape, warmUpRows, contenders(bench, shape, peers));
                for (Scenario scenario : scenarios) {
                    warmUp.rehearse(scenario);
                }
            }
            try (Bench bench = new Bench(server, shape.poolSize())) {
                new RunRace(bench, shape, rows, contenders(bench, shape, peers))
                        .run(scenarios, repeats, (scenario, timings) -> {
                            table.add(server.engine(), scenario.label(), timings);
                            if (peers.contains(Peer.JDBC_UPSERT)) {
                                ratios.add(new Ratio(
                                        server.engine(),
                                        shape.name(),
                                        scenario,
                                        timings.ratio(Peer.JDBC_UPSERT.label())));
                            }
                        });
            }
        }
        return ratios;
    }

    void raceCostlyFeatures(int rows, List<Scenario> asked) throws SQLException {
        List<Scenario> computing = List.of(Scenario.FIRST_LOAD, Scenario.REFRESH_UNCHANGED);
        List<Scenario> scenarios = asked.stream().filter(computing::contains).toList();
        if (!scenarios.isEmpty()) {
            raceRuns(Shapes.COSTLY, rows, scenarios);
            out.format(
                    Locale.ROOT,
                    "%nThe feature alone takes %.1f microseconds a row.%n",
                    FeatureCost.microseconds(rows));
        }
    }

    void raceIdleRuns() throws SQLException {
        out.format(Locale.ROOT, "%n### A run with nothing to do, on %,d orders%n%n", IdleRace.ROWS);
        MarkdownTable table = MarkdownTable.inMilliseconds(out);
        for (Server server : servers) {
            try (Bench bench = new Bench(server)) {
                Timings timings = new IdleRace(bench, contenders(bench, Shapes.ORDERS, jdbcAlone())).run(repeats);
                table.add(server.engine(), Scenario.NOTHING_NEW.label(), timings);
            }
        }
    }

    void raceColdStarts() throws SQLException {
        out.format(
                Locale.ROOT,
                "%n### From the start of a JVM to the end of its first run, on %,d orders%n%n",
                ColdRace.ROWS);
        MarkdownTable table = MarkdownTable.inSeconds(out);
        for (Server server : servers) {
            try (Bench bench = new Bench(server)) {
                new ColdRace(bench, !jdbcAlone().isEmpty())
                        .run(repeats)
                        .forEach((scenario, timings) -> table.add(server.engine(), scenario.label(), timings));
            }
        }
    }

    void raceCalls(int rows) throws SQLException {
        out.format("%n### Calls on an open connection: random keys of orders, and upserts that change each row%n%n");
        MarkdownTable table = MarkdownTable.inMilliseconds(out);
        for (Server server : servers) {
            try (Bench bench = new Bench(server)) {
                new CallRace(bench, rows, !jdbcAlone().isEmpty())
                        .run(repeats, (label, timings) -> table.add(server.engine(), label, timings));
            }
        }
    }

    /** The one peer of the smaller races, unless there are to be none. */
    private List<Peer> jdbcAlone() {
        return peers.isEmpty() ? List.of() : List.of(Peer.JDBC_UPSERT);
    }

    private static List<Contender> contenders(Bench bench, Shape shape, List<Peer> peers) throws SQLException {
        List<Contender> contenders = new ArrayList<>();
        contenders.add(new FeatwrightContender(bench, shape));
        for (Peer peer : peers) {
            if (peer.fits(shape)) {
                contenders.add(peer.on(bench, shape));
            }
        }
        return contenders;
    }
}
