package dev.featwright.conformance.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.support.Tables;
import java.util.List;

class ProcessesTest {
    private static final int RACES = Integer.getInteger("featwright.faults.races", 3);

    @OnEveryDatabase
    void killedBetweenTwoEvents(Db db) throws Exception {
        killAt(db, Command.Signal.AFTER_FIRST_CHUNK);

        assertThat(totals(db)).containsExactly("a|10");
        assertThat(Tallies.on(db.dataSource(), false).run().fetched()).isEqualTo(2);
        assertThat(totals(db)).containsExactly("a|17");
    }

    @OnEveryDatabase
    void killedJustAfterTheCommit(Db db) throws Exception {
        killAt(db, Command.Signal.AFTER_COMMIT);

        assertThat(Tallies.on(db.dataSource(), false).run().fetched()).isZero();
        assertThat(totals(db)).containsExactly("a|17");
    }

    @OnEveryDatabase
    void twoProcessesCreateTheTableOnceAndThenAddAFeatureOnce(Db db) throws Exception {
        try (Worker one = new Worker(db.database().url());
                Worker other = new Worker(db.database().url())) {
            for (int race = 0; race < RACES; race++) {
                Tables.dropAll(db);
                Tallies.createSource(db);
                db.execute("INSERT INTO deposits VALUES (1, 'a', 10)");

                assertThat(together(one, other, Command.run(false)))
                        .containsOnlyOnce("created=true")
                        .containsOnlyOnce("fetched=1");
                assertThat(totals(db)).containsExactly("a|10");

                db.execute("INSERT INTO deposits VALUES (2, 'a', 5)");

                assertThat(together(one, other, Command.run(true))).containsOnlyOnce("added=[opening]");
                assertThat(db.rows("SELECT total, opening FROM tallies")).containsExactly("15|10");
            }
        }
    }

    private static void killAt(Db db, Command.Signal moment) throws Exception {
        try (Worker worker = new Worker(db.database().url())) {
            worker.awaitReady();
            Tallies.createSource(db);
            db.execute("INSERT INTO deposits VALUES (1, 'a', 10)");
            Tallies.on(db.dataSource(), false).run();
            db.execute("INSERT INTO deposits VALUES (2, 'a', 3), (3, 'a', 4)");

            worker.start(Command.run(false).signalling(moment, 0));
            assertThat(worker.nextLine()).isEqualTo(WorkerMain.SIGNAL);
            assertThat(worker.kill()).isEqualTo(Worker.DIED);
        }
    }

    /** Both runs must succeed. Gives what they report. */
    private static String together(Worker one, Worker other, Command command) throws InterruptedException {
        one.awaitReady();
        other.awaitReady();
        one.start(command);
        other.start(command);
        List<String> outcomes = List.of(one.nextLine(), other.nextLine());
        assertThat(outcomes).allMatch(outcome -> outcome.startsWith(WorkerMain.DONE));
        return String.join("\n", outcomes);
    }

    private static List<String> totals(Db db) {
        return db.rows("SELECT account, total FROM tallies");
    }
}
