package dev.featwright.samples.benchmarks.runs;

import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.db.TableCheck;
import dev.featwright.samples.benchmarks.report.Timings;
import dev.featwright.samples.benchmarks.shape.Shapes;
import java.sql.SQLException;
import java.util.List;

/** Times runs that find nothing to do in a small table of orders, many at a time. */
public record IdleRace(Bench bench, List<Contender> contenders) {

    public static final int ROWS = 1_000;

    private static final int RUNS = 100;
    private static final int WARM_UP_TURNS = 3;

    /** The mean time of one run. */
    public Timings run(int repeats) throws SQLException {
        new RunRace(bench, Shapes.ORDERS, ROWS, contenders).rehearse(Scenario.FIRST_LOAD);
        bench.settle(any -> true);
        turns(WARM_UP_TURNS);
        Timings timings = turns(repeats);
        new TableCheck(bench, Shapes.ORDERS.job().layout())
                .requireSame(contenders.stream().map(Contender::table).toList(), ROWS);
        return timings;
    }

    private Timings turns(int count) throws SQLException {
        Timings timings = new Timings();
        for (int turn = 0; turn < count; turn++) {
            for (Contender contender : contenders) {
                timings.timeEach(contender.name(), RUNS, () -> {
                    for (int run = 0; run < RUNS; run++) {
                        contender.addMissing();
                    }
                });
            }
        }
        return timings;
    }
}
