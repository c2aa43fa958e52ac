package dev.featwright.samples.benchmarks.jvm;

import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.db.EngineSql;
import dev.featwright.samples.benchmarks.db.Layout;
import dev.featwright.samples.benchmarks.db.SourceState;
import dev.featwright.samples.benchmarks.db.Sources;
import dev.featwright.samples.benchmarks.db.TableCheck;
import dev.featwright.samples.benchmarks.peers.Peer;
import dev.featwright.samples.benchmarks.report.Timings;
import dev.featwright.samples.benchmarks.runs.FeatwrightContender;
import dev.featwright.samples.benchmarks.runs.Scenario;
import dev.featwright.samples.benchmarks.shape.Shape;
import dev.featwright.samples.benchmarks.shape.Shapes;
import java.sql.SQLException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Times new JVMs, from their launch to the end of one run on a small table of orders. */
public record ColdRace(Bench bench, boolean withPeer) {

    public static final int ROWS = 1_000;

    private static final Peer PEER = Peer.JDBC_UPSERT;

    public Map<Scenario, Timings> run(int repeats) throws SQLException {
        Shape shape = Shapes.ORDERS;
        new Sources(bench, shape, ROWS).use(SourceState.FIRST);
        List<String> tables =
                withPeer ? List.of(FeatwrightContender.TABLE, PEER.table()) : List.of(FeatwrightContender.TABLE);
        Map<Scenario, Timings> results = new EnumMap<>(Scenario.class);
        for (int repeat = 0; repeat < repeats; repeat++) {
            bench.drop(table -> !table.equals(shape.source().table()));
            for (Scenario scenario : List.of(Scenario.FIRST_LOAD, Scenario.NOTHING_NEW)) {
                Timings timings = results.computeIfAbsent(scenario, unused -> new Timings());
                timings.add(Timings.SUBJECT, seconds(ColdFeatwright.class, bench.url("")));
                if (withPeer) {
                    timings.add(PEER.label(), peerSeconds(shape, scenario == Scenario.FIRST_LOAD));
                }
                new TableCheck(bench, shape.job().layout()).requireSame(tables, ROWS);
            }
        }
        return results;
    }

    private double peerSeconds(Shape shape, boolean first) {
        EngineSql sql = bench.sql();
        Layout layout = shape.job().layout();
        return seconds(
                ColdJdbc.class,
                bench.url(bench.options().upserts()),
                first ? sql.createTable(PEER.table(), layout) : "",
                shape.source().select() + (first ? "" : sql.whereDue(PEER.table(), layout)),
                sql.upsert(PEER.table(), layout));
    }

    private static double seconds(Class<?> main, String url, String... arguments) {
        long launched = System.currentTimeMillis();
        return (Long.parseLong(ChildJvm.run(List.of(), main, url, arguments)) - launched) / 1e3;
    }
}
