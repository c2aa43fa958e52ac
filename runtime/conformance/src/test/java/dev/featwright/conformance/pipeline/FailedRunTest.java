package dev.featwright.conformance.pipeline;

import static dev.featwright.conformance.support.Failures.failureOf;
import static dev.featwright.conformance.support.Reports.counts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Eventually;
import dev.featwright.conformance.support.Item;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.support.TwoConnections;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.Write;
import dev.featwright.testservers.Engine;
import java.sql.SQLException;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Each failure comes late in a run that has rows to update and to insert, and must leave the table as it was. */
class FailedRunTest {

    @OnEveryDatabase
    void aFeatureThatThrows(Db db) {
        Pipeline<Item, ?, ?> pipeline = pendingWork(db);
        db.execute("UPDATE raw_items SET price = -1 WHERE id = 20");

        for (Write write : List.of(Write.UPSERT, Write.OVERWRITE)) {
            FeatwrightException failure = leavesTheTable(db, Stage.COMPUTE, pipeline.write(write)::run);

            assertThat(failure)
                    .hasMessageContainingAll("20", "\"doubled\"", "a negative price")
                    .hasCauseInstanceOf(IllegalStateException.class);
            assertThat(failure.report().rejected()).isEqualTo(1);
        }
    }

    @OnEveryDatabase
    void aFilterThatThrows(Db db) {
        Pipeline<Item, ?, ?> pipeline = pendingWork(db).filter(item -> 1 / (20 - item.id()) >= 0);

        assertThat(leavesTheTable(db, Stage.FETCH, pipeline::run)).hasMessageContainingAll("20", "filter", "by zero");
    }

    @OnEveryDatabase
    void aSourceThatCannotBeRead(Db db) {
        Pipeline<Item, ?, ?> pipeline = pendingWork(db).write(Write.OVERWRITE);

        assertThat(leavesTheTable(db, Stage.INSPECT, pipeline.from("SELECT id, label FROM raw_items")::run))
                .hasMessageContainingAll("no column \"price\"", "id, label");
        assertThat(leavesTheTable(db, Stage.INSPECT, pipeline.from("no_items")::run))
                .hasMessageContainingAll("source", "no_items");
        assertThat(leavesTheTable(db, Stage.INSPECT, pipeline.from("SELECT id FROM raw_items WHERE WHERE")::run))
                .hasMessageContainingAll("source", "syntax");
    }

    @OnEveryDatabase
    void aSourceThatFailsAtItsLastRow(Db db) {
        Pipeline<Item, ?, ?> pipeline = pendingWork(db)
                .from("SELECT id, label, price + 0 * abs(-9223372036854775788 - id) AS price FROM raw_items");

        assertThat(leavesTheTable(db, Stage.FETCH, pipeline::run))
                .hasMessageContaining("source")
                .message()
                .containsPattern("overflow|out of range");
    }

    @OnEveryDatabase
    void aRowThatTheDatabaseRefuses(Db db) {
        db.execute("CREATE TABLE item_features (id BIGINT PRIMARY KEY, CONSTRAINT small_ids CHECK (id < 20))");

        assertThat(leavesTheTable(db, Stage.WRITE, pendingWork(db)::run)).hasMessageContaining("small_ids");
    }

    @OnEveryDatabase
    void aListenerThatThrowsInTheLastChunk(Db db) {
        Pipeline<Item, ?, ?> pipeline = pendingWork(db).listener(chunk -> {
            if (chunk.number() == 5) {
                throw new IllegalStateException("deaf");
            }
        });

        assertThat(leavesTheTable(db, Stage.WRITE, () -> TwoConnections.run(pipeline)))
                .hasMessageContainingAll("listener", "deaf");
        assertThat(leavesTheTable(db, Stage.WRITE, pipeline.limit(20)::run))
                .hasMessageContainingAll("listener", "deaf");
    }

    @OnEveryDatabase
    void anInterrupt(Db db) {
        Pipeline<Item, ?, ?> pipeline = pendingWork(db).filter(item -> {
            if (item.id() == 18) {
                Thread.currentThread().interrupt();
            }
            return true;
        });

        FeatwrightException failure = leavesTheTable(db, Stage.WRITE, () -> {
            try {
                pipeline.run();
            } finally {
                assertThat(Thread.interrupted())
                        .as("the thread is still interrupted")
                        .isTrue();
            }
        });

        assertThat(failure).hasMessageContaining("interrupted");
    }

    @OnEveryDatabase(only = {Engine.POSTGRESQL, Engine.MARIADB, Engine.MYSQL})
    void aConnectionThatIsCut(Db db) {
        Pipeline<Item, ?, ?> pipeline = pendingWork(db);

        // With a limit the run has one connection, and each chunk is heard before the next is written.
        assertThat(leavesTheTable(db, Stage.WRITE, pipeline.limit(20).listener(chunk -> cutOtherConnections(db))::run))
                .hasMessageContaining("item_features")
                .hasCauseInstanceOf(SQLException.class);

        FeatwrightException failure = catchThrowableOfType(
                FeatwrightException.class,
                () -> TwoConnections.run(pipeline.listener(chunk -> {
                    if (chunk.number() == 2) {
                        cutOtherConnections(db);
                    }
                })));
        assertThat(failure).hasCauseInstanceOf(SQLException.class);
        assertThat(failure.stage()).isIn(Stage.FETCH, Stage.WRITE, Stage.COMMIT);
        assertThat(Items.stored(db)).isEqualTo(Items.upTo(3));

        assertThat(counts(pipeline.run())).isEqualTo("20 fetched, 17 inserted, 3 updated");
    }

    private static void cutOtherConnections(Db db) {
        if (db.engine() == Engine.POSTGRESQL) {
            db.execute("""
                    SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
                    WHERE datname = current_database() AND pid <> pg_backend_pid()""");
            return;
        }
        db.rows("SELECT id FROM information_schema.processlist WHERE db = database() AND id <> connection_id()")
                .forEach(id -> db.execute("KILL CONNECTION " + id));
    }

    private static Pipeline<Item, ?, ?> pendingWork(Db db) {
        Pipeline<Item, ?, ?> pipeline = Items.create(db, 3);
        pipeline.run();
        Items.add(db, 4, 20);
        db.execute("UPDATE raw_items SET label = 'edited' WHERE id <= 3");
        return pipeline.fetch(Fetch.ALL).chunkSize(4);
    }

    private static FeatwrightException leavesTheTable(Db db, Stage stage, ThrowingCallable run) {
        FeatwrightException failure = failureOf(stage, run);

        assertThat(Items.stored(db)).isEqualTo(Items.upTo(3));
        assertThat(failure.report())
                .extracting(RunReport::inserted, RunReport::updated, RunReport::deleted)
                .containsOnly(0L);
        assertThat(Eventually.holds(() -> db.log().openConnections() == 0))
                .as("every connection is closed")
                .isTrue();
        assertThat(Eventually.holds(() -> TwoConnections.threads().isEmpty()))
                .as("every thread has ended")
                .isTrue();
        return failure;
    }
}
