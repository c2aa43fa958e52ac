package dev.featwright.samples.benchmarks.runs;

import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.db.SourceState;
import dev.featwright.samples.benchmarks.db.Sources;
import dev.featwright.samples.benchmarks.db.TableCheck;
import dev.featwright.samples.benchmarks.report.Timings;
import dev.featwright.samples.benchmarks.shape.Shape;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Times contenders in turn on one database and shape, and checks after each turn that they agree. */
public final class RunRace {

    private final Bench bench;
    private final List<Contender> contenders;
    private final int rows;
    private final Sources sources;
    private final TableCheck check;
    /** What the feature tables were last computed from. Null if they do not exist. */
    private @Nullable SourceState stored;

    public RunRace(Bench bench, Shape shape, int rows, List<Contender> contenders) {
        this.bench = bench;
        this.contenders = contenders;
        this.rows = rows;
        this.sources = new Sources(bench, shape, rows);
        this.check = new TableCheck(bench, shape.featureColumns());
    }

    /** Throws an {@link IllegalStateException} if the contenders write different rows. */
    public Map<Scenario, Timings> run(Set<Scenario> scenarios, int repeats) throws SQLException {
        Map<Scenario, Timings> results = new EnumMap<>(Scenario.class);
        List<Contender> order = new ArrayList<>(contenders);
        for (int repeat = 0; repeat < repeats; repeat++) {
            for (Scenario scenario : EnumSet.copyOf(scenarios)) {
                prepare(scenario);
                turn(scenario, order, results.computeIfAbsent(scenario, unused -> new Timings()));
            }
            // Nobody always goes first.
            Collections.rotate(order, 1);
        }
        return results;
    }

    private void prepare(Scenario scenario) throws SQLException {
        SourceState wanted = scenario.stored();
        if (stored != wanted) {
            for (Contender contender : contenders) {
                bench.execute("DROP TABLE IF EXISTS " + contender.table());
            }
            if (wanted != null) {
                sources.use(wanted);
                for (Contender contender : contenders) {
                    contender.firstLoad();
                    bench.settle(contender.table());
                }
            }
        }
        sources.use(scenario.source());
    }

    private void turn(Scenario scenario, List<Contender> order, Timings timings) throws SQLException {
        for (Contender contender : order) {
            if (scenario.stored() != null) {
                bench.warm(contender.table(), check.columns());
            }
            sources.warm();
            timings.time(contender.name(), () -> scenario.runWith(contender));
            bench.settle(contender.table());
        }
        stored = scenario.source();
        for (Contender other : contenders.subList(1, contenders.size())) {
            check.requireSame(
                    contenders.get(0).table(), other.table(), scenario.source().rows(rows));
        }
    }
}
