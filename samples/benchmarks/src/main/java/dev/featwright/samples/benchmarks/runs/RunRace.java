package dev.featwright.samples.benchmarks.runs;

import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.db.SourceState;
import dev.featwright.samples.benchmarks.db.Sources;
import dev.featwright.samples.benchmarks.db.TableCheck;
import dev.featwright.samples.benchmarks.report.Timings;
import dev.featwright.samples.benchmarks.shape.Job;
import dev.featwright.samples.benchmarks.shape.Shape;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Times contenders in turn on one database and shape. Throws an {@link IllegalStateException} if their rows differ. */
public final class RunRace {

    private final Bench bench;
    private final Shape shape;
    private final List<Contender> contenders;
    private final Sources sources;
    /** What the feature tables were last computed from. Null if they are of no use to another run. */
    private @Nullable SourceState stored;

    public RunRace(Bench bench, Shape shape, int rows, List<Contender> contenders) {
        this.bench = bench;
        this.shape = shape;
        this.contenders = contenders;
        this.sources = new Sources(bench, shape, rows);
    }

    /** Hands on each scenario's times after its last repeat. */
    public void run(List<Scenario> scenarios, int repeats, BiConsumer<Scenario, Timings> listener) throws SQLException {
        Map<Scenario, Timings> results = new EnumMap<>(Scenario.class);
        List<Contender> order = new ArrayList<>(contenders);
        for (int repeat = 1; repeat <= repeats; repeat++) {
            for (Scenario scenario : scenarios) {
                Timings timings = results.computeIfAbsent(scenario, unused -> new Timings());
                turn(scenario, order, timings);
                // A comparison can take as long as a run, so the later repeats have one, at their end.
                if (repeat == 1 || scenario == scenarios.get(scenarios.size() - 1)) {
                    compare(scenario);
                }
                if (repeat == repeats) {
                    listener.accept(scenario, timings);
                }
            }
            // Nobody always goes first.
            Collections.rotate(order, 1);
        }
    }

    /** Does a scenario once, untimed, unchecked and unsettled, to warm the JVM up or for the tables that it leaves. */
    public void rehearse(Scenario scenario) throws SQLException {
        prepare(scenario);
        for (Contender contender : contenders) {
            scenario.runWith(contender);
        }
    }

    private void turn(Scenario scenario, List<Contender> order, Timings timings) throws SQLException {
        prepare(scenario);
        for (Contender contender : order) {
            if (scenario.stored() != null) {
                bench.warm(contender.table(), shape.job().layout());
            }
            sources.warm();
            timings.time(contender.name(), () -> scenario.runWith(contender));
            if (scenario != Scenario.NOTHING_NEW) {
                bench.settle(contender::owns);
            }
        }
    }

    private void prepare(Scenario scenario) throws SQLException {
        SourceState wanted = scenario.stored();
        if (wanted == null || stored != wanted) {
            bench.drop(this::owned);
            if (wanted != null) {
                sources.use(wanted);
                for (Contender contender : contenders) {
                    contender.firstLoad();
                }
                bench.settle(this::owned);
            }
        }
        sources.use(scenario.source());
        stored = scenario == Scenario.BACKFILL ? null : scenario.source();
    }

    private void compare(Scenario scenario) throws SQLException {
        Job job = scenario == Scenario.BACKFILL ? shape.requireNextJob() : shape.job();
        new TableCheck(bench, job.layout())
                .requireSame(contenders.stream().map(Contender::table).toList(), sources.keys());
    }

    private boolean owned(String table) {
        return contenders.stream().anyMatch(contender -> contender.owns(table));
    }
}
