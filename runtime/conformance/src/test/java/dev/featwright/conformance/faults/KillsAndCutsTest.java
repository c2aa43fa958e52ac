package dev.featwright.conformance.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.OnChange;

/** The short form. {@code scripts/fault-test} sets the properties for the full one. */
class KillsAndCutsTest {
    private static final int KILLS = Integer.getInteger("featwright.faults.kills", 1);
    private static final int CUTS = Integer.getInteger("featwright.faults.cuts", 4);
    private static final long SEED = Long.getLong("featwright.faults.seed", 1);

    /** Rows that the plainer version has added to lack the feature again, so each return to the richer one backfills. */
    private static final int ROUNDS_PER_VERSION = 3;

    @OnEveryDatabase
    void racingRunsEndWithExactTotals(Db db) throws Exception {
        Deposits deposits = new Deposits(db, SEED);
        int kills = 0;
        int cuts = 0;
        int rounds = 0;
        try (Race race = new Race(db, deposits, SEED)) {
            for (; kills < KILLS || cuts < CUTS; rounds++) {
                assertThat(rounds)
                        .as("rounds, of which too few had a fault that landed")
                        .isLessThan(50 + 10 * (KILLS + CUTS));
                boolean richer = rounds / ROUNDS_PER_VERSION % 2 == 1;
                if (kills * CUTS < cuts * KILLS || cuts == CUTS) {
                    kills += race.round(Race.Fault.KILL, richer) ? 1 : 0;
                } else {
                    cuts += race.round(Race.Fault.CUT, richer) ? 1 : 0;
                }
            }
        } catch (AssertionError e) {
            throw new AssertionError("Round " + rounds + " of seed " + SEED + ": " + e.getMessage(), e);
        }

        Tallies.on(db.dataSource(), true).onChange(OnChange.REVERT).run();

        deposits.assertExactTotals(deposits.count());
        deposits.assertExactOpenings();
        System.out.println(db.engine() + ": " + kills + " kills and " + cuts + " cuts stopped a run, in " + rounds
                + " rounds of seed " + SEED + "; the totals of " + deposits.count() + " events are exact");
    }
}
