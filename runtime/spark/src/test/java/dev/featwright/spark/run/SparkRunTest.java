package dev.featwright.spark.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.featwright.runtime.Ddl;
import dev.featwright.runtime.Dialect;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.Write;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.spark.PipelineFactory;
import dev.featwright.spark.Spark;
import dev.featwright.spark.SparkDatabase;
import dev.featwright.spark.TestSpark;
import dev.featwright.spark.internal.stage.Assignment;
import dev.featwright.spark.internal.stage.ClusterTask;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.Servers;
import dev.featwright.testservers.TestDatabase;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SparkRunTest {

    /** Tasks run in this JVM, and reach a test's state only through static fields. */
    private static final Set<Integer> TASKS = ConcurrentHashMap.newKeySet();

    private static volatile CompletableFuture<Boolean> reached = new CompletableFuture<>();
    private static volatile CompletableFuture<Boolean> released = new CompletableFuture<>();

    private static final List<Sale> TWO = List.of(Sale.of(1, "a", 2), Sale.of(2, "b", 4));

    private static Dataset<Row> range(long rows) {
        return TestSpark.session()
                .range(0, rows, 1, 2)
                .selectExpr("id", "concat('shop ', id % 100) AS shop", "id + 1 AS amount");
    }

    private static RunReport plain(Store store, Dataset<?> rows, PipelineFactory<Sets.Plain> factory) {
        return Spark.run(PlainFeatureSet.DEFINITION, rows, store.forSpark(), factory);
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB"})
    void sharesOfManyPiecesArriveWhole(Engine engine) {
        try (Store store = Store.on(engine)) {
            RunReport report = Spark.run(TotalsFeatureSet.DEFINITION, range(30_000), store.forSpark());

            assertThat(report.fetched()).isEqualTo(30_000);
            assertThat(report.inserted()).isEqualTo(100);
            assertThat(store.number("SELECT sum(total) FROM features")).isEqualTo(30_000L * 30_001 / 2);
            assertThat(store.stages()).isEmpty();
        }
    }

    @Test
    void newRowsWithNeighbouringKeysAreComputedBySeveralTasks() {
        try (Store store = Store.on(Engine.POSTGRESQL)) {
            plain(store, range(5_000), PlainFeatureSet::on);
            TASKS.clear();

            RunReport report = plain(
                    store,
                    range(5_050),
                    database -> PlainFeatureSet.on(database).filter(row -> {
                        TASKS.add(TaskContext.getPartitionId());
                        return true;
                    }));

            assertThat(report.fetched()).isEqualTo(50);
            assertThat(TASKS).hasSize(2);
        }
    }

    @Test
    void theEventsOfADeletedKeyAreTakenAgainInTheSameRun() {
        try (Store store = Store.on(Engine.POSTGRESQL)) {
            Spark.run(TotalsFeatureSet.DEFINITION, range(1_000), store.forSpark());
            store.execute("DELETE FROM features WHERE shop = 'shop 7'");

            RunReport report = Spark.run(TotalsFeatureSet.DEFINITION, range(1_000), store.forSpark());

            assertThat(report.fetched()).isEqualTo(10);
            assertThat(store.number("SELECT sum(total) FROM features")).isEqualTo(1_000L * 1_001 / 2);
        }
    }

    @Test
    void aKeyInTwoPartitionsIsRefusedByName() {
        try (Store store = Store.on(Engine.POSTGRESQL)) {
            Dataset<Row> rows = Sale.dataset(List.of(Sale.of(7, "a", 1), Sale.of(3, "a", 1), Sale.of(7, "b", 2)), 3);

            assertThatThrownBy(() -> plain(store, rows, PlainFeatureSet::on))
                    .isInstanceOf(FeatwrightException.class)
                    .hasMessageStartingWith("The key (id = 7) comes twice in one run");
            assertThat(store.rows("features")).isEmpty();
            assertThat(store.stages()).isEmpty();
        }
    }

    @Test
    void aBadRowStopsTheRunInTheWordsOfALocalOne() {
        try (Store store = Store.on(Engine.POSTGRESQL)) {
            List<Sale> sales = List.of(Sale.of(1, "a", 1), Sale.of(2, "a", -1));
            store.holdOnly(sales);
            Throwable local = catchThrowable(PlainFeatureSet.on(store.jdbi())::run);

            assertThatThrownBy(() -> plain(store, Sale.dataset(sales, 2), PlainFeatureSet::on))
                    .hasMessage(local.getMessage())
                    .isInstanceOfSatisfying(FeatwrightException.class, e -> {
                        assertThat(e.stage()).isEqualTo(Stage.COMPUTE);
                        assertThat(e.report().rejected()).isOne();
                        assertThat(e.getCause()).hasStackTraceContaining("Sets.checked");
                    });
            assertThat(store.rows("features")).isEmpty();
            assertThat(PlainFeatureSet.on(store.jdbi()).history().get(0).failure())
                    .hasValue(local.getMessage());
        }
    }

    @Test
    void aNamedSourceKeepsItsBadRowsApart() {
        try (Store store = Store.on(Engine.POSTGRESQL)) {
            PipelineFactory<Sets.Plain> lenient =
                    database -> PlainFeatureSet.on(database).onBadRow(OnBadRow.QUARANTINE);
            Dataset<Row> bad = Sale.dataset(List.of(Sale.of(8, "a", 1), Sale.of(9, "a", -1)), 1);
            Spark.run(PlainFeatureSet.DEFINITION, bad, store.forSpark(), lenient, "imports");

            plain(store, Sale.dataset(TWO, 1), lenient);
            assertThat(PlainFeatureSet.on(store.jdbi()).quarantine()).hasSize(1);

            Spark.run(PlainFeatureSet.DEFINITION, bad.where("id = 8"), store.forSpark(), lenient, "imports");
            assertThat(PlainFeatureSet.on(store.jdbi()).quarantine()).isEmpty();
        }
    }

    @Test
    void anEmptyDatasetDeletesNothingUnlessThatIsAllowed() {
        try (Store store = Store.on(Engine.POSTGRESQL)) {
            Dataset<Row> rows = Sale.dataset(TWO, 1);
            plain(store, rows, PlainFeatureSet::on);
            Dataset<Row> none = rows.where("false");

            assertThatThrownBy(() ->
                            plain(store, none, db -> PlainFeatureSet.on(db).write(Write.OVERWRITE)))
                    .hasMessageContaining("allowEmptySource");
            assertThatThrownBy(() ->
                            plain(store, none, db -> PlainFeatureSet.on(db).prune(true)))
                    .hasMessageContaining("allowEmptySource");
            assertThat(plain(
                                    store,
                                    none,
                                    db -> PlainFeatureSet.on(db).prune(true).allowEmptySource(true))
                            .deleted())
                    .isEqualTo(2);
        }
    }

    private static boolean pause() {
        reached.complete(true);
        return released.join();
    }

    private static Future<RunReport> pausedRun(Store store, ExecutorService thread) throws Exception {
        reached = new CompletableFuture<>();
        released = new CompletableFuture<>();
        Future<RunReport> run = thread.submit(() ->
                plain(store, Sale.dataset(TWO, 1), db -> PlainFeatureSet.on(db).filter(row -> pause())));
        reached.get(5, TimeUnit.MINUTES);
        return run;
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB"})
    void noOtherWriterLandsBetweenTheDeltaAndTheCommit(Engine engine) throws Exception {
        ExecutorService thread = Executors.newSingleThreadExecutor();
        try (Store store = Store.on(engine)) {
            PlainFeatureDao dao = PlainFeatureDao.on(store.jdbi());
            dao.upsert(List.of(new PlainFeatures(2, 0.25)));
            Future<RunReport> run = pausedRun(store, thread);
            List<PlainFeatures> newer = List.of(new PlainFeatures(1, 42));

            assertThatThrownBy(() -> PlainFeatureSet.on(store.jdbi())
                            .lockTimeout(Duration.ofMillis(50))
                            .dao()
                            .upsert(newer))
                    .hasMessageContaining("Another writer held the lock");
            assertThat(dao.count()).isOne();
            CompletableFuture<RunReport> waiting = CompletableFuture.supplyAsync(() -> dao.upsert(newer));
            released.complete(true);

            assertThat(run.get().inserted()).isOne();
            assertThat(waiting.get().updated()).isOne();
            assertThat(dao.find(1L)).hasValue(newer.get(0));
        } finally {
            released.complete(true);
            thread.shutdown();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB"})
    @Timeout(value = 5, unit = TimeUnit.MINUTES)
    void ddlThatQueuesBehindTheRunStopsItAndDoesNotHang(Engine engine) throws Exception {
        reached = new CompletableFuture<>();
        released = new CompletableFuture<>();
        ExecutorService threads = Executors.newFixedThreadPool(2);
        try (Store store = Store.on(engine)) {
            plain(store, range(2), PlainFeatureSet::on);
            SparkDatabase database = store.forSpark();
            SparkDatabase pausing = () -> {
                if (TaskContext.get() != null) {
                    pause();
                }
                return database.connect();
            };
            Future<RunReport> run = threads.submit(() -> Spark.run(PlainFeatureSet.DEFINITION, range(4), pausing));
            reached.get();
            Future<?> ddl = threads.submit(() -> store.execute("ALTER TABLE features ADD COLUMN note INT"));
            while (store.waitingSessions() == 0) {
                Thread.sleep(10);
            }
            released.complete(true);

            assertThatThrownBy(run::get).cause().hasMessageContainingAll("read the keys of features", "timeout");
            ddl.get();
            assertThat(store.rows("features")).hasSize(2);
        } finally {
            released.complete(true);
            threads.shutdown();
        }
    }

    @Test
    void anExecutorWithOtherLogicComputesNothing() {
        try (Store store = Store.on(Engine.POSTGRESQL)) {
            Assignment ofNewerCode = new Assignment(
                    Dialect.POSTGRESQL,
                    "features",
                    "stage",
                    List.of(0, 1),
                    null,
                    new Assignment.Computing(42, false),
                    1);
            ClusterTask<Sets.Plain> task =
                    new ClusterTask<>(PlainFeatureSet.DEFINITION, store.dataSource(), ofNewerCode);
            BatchReader rows = BatchReader.of(new Batch(PlainFeatureSet.DEFINITION.inputs(), 0));

            assertThatThrownBy(() -> task.compute(rows, (row, out) -> {}, Optional.empty()))
                    .hasMessageStartingWith("This machine has another version of Plain");
        }
    }

    @Test
    void anInterruptRollsBackAndDropsTheStage() throws Exception {
        ExecutorService thread = Executors.newSingleThreadExecutor();
        try (Store store = Store.on(Engine.POSTGRESQL)) {
            Future<RunReport> run = pausedRun(store, thread);
            assertThat(store.stages()).hasSize(1);

            thread.shutdownNow();

            assertThatThrownBy(run::get).cause().hasMessageContaining("interrupted");
            assertThat(store.rows("features")).isEmpty();
            assertThat(store.stages()).isEmpty();
        } finally {
            released.complete(true);
        }
    }

    @Test
    void aFailedJobIsNamedAndChangesNothing() {
        try (Store store = Store.on(Engine.POSTGRESQL)) {
            plain(store, Sale.dataset(TWO, 1), PlainFeatureSet::on);
            Dataset<Row> failing = range(100).where("id < 90 OR raise_error('the disk is gone') IS NULL");

            for (Fetch fetch : List.of(Fetch.DELTA, Fetch.ALL)) {
                boolean all = fetch.equals(Fetch.ALL);
                assertThatThrownBy(() -> plain(
                                store, failing, db -> PlainFeatureSet.on(db).fetch(all ? Fetch.ALL : Fetch.DELTA)))
                        .isInstanceOf(FeatwrightException.class)
                        .hasMessageContaining("the disk is gone");
            }
            assertThat(store.rows("features")).hasSize(2);
            assertThat(store.stages()).isEmpty();
        }
    }

    @Test
    void optionsThatCannotWorkAreRefusedByName() {
        Map<String, PipelineFactory<Sets.Plain>> refused = Map.of(
                "a limit", db -> PlainFeatureSet.on(db).limit(1),
                "commitEvery", db -> PlainFeatureSet.on(db).commitEvery(1),
                "AFTER_MAX_KEY", db -> PlainFeatureSet.on(db).fetch(Fetch.AFTER_MAX_KEY),
                "sinceWatermark", db -> PlainFeatureSet.on(db).fetch(Fetch.sinceWatermark(1)),
                "Ddl.NONE", db -> PlainFeatureSet.on(db).ddl(Ddl.NONE));
        try (Store store = Store.on(Engine.POSTGRESQL)) {
            refused.forEach((name, factory) -> assertThatThrownBy(() -> plain(store, range(1), factory))
                    .hasMessageStartingWith("A run on Spark cannot")
                    .hasMessageContaining(name));
            assertThat(store.tables("feat")).isEmpty();
        }
    }

    @Test
    void sqliteIsRefused() {
        try (TestDatabase database = Servers.require(Engine.SQLITE).createDatabase()) {
            assertThatThrownBy(() -> Spark.run(PlainFeatureSet.DEFINITION, range(1), SparkDatabase.at(database.url())))
                    .hasMessageStartingWith("A run on Spark cannot write to SQLite");
        }
    }

    @Test
    void aMissingColumnIsFoundBeforeAnyDdl() {
        try (Store store = Store.on(Engine.POSTGRESQL)) {
            assertThatThrownBy(() -> plain(store, range(1).drop("amount"), PlainFeatureSet::on))
                    .isInstanceOf(TransferException.class)
                    .hasMessageContaining("amount");
            assertThat(store.tables("feat")).isEmpty();
        }
    }

    @Test
    void aDatabaseThatCannotTravelIsRefused() {
        try (Store store = Store.on(Engine.POSTGRESQL)) {
            DataSource pool = store.dataSource();

            assertThatThrownBy(() -> Spark.run(PlainFeatureSet.DEFINITION, range(1), pool::getConnection))
                    .hasMessageStartingWith("The database cannot be sent to the executors");
        }
    }

    @Test
    void anExecutorThatReachesAnotherDatabaseIsToldSo() {
        try (Store store = Store.on(Engine.POSTGRESQL);
                Store other = Store.on(Engine.POSTGRESQL)) {
            SparkDatabase right = store.forSpark();
            SparkDatabase wrong = other.forSpark();
            SparkDatabase split = () -> (TaskContext.get() == null ? right : wrong).connect();

            assertThatThrownBy(() -> Spark.run(PlainFeatureSet.DEFINITION, range(1), split))
                    .hasMessageContaining("reaches another database");
        }
    }

    @Test
    void aPasswordThatADriverRepeatsStaysOutOfTheError() {
        try (Store store = Store.on(Engine.POSTGRESQL)) {
            SparkDatabase right = store.forSpark();
            String url = "jdbc:none://127.0.0.1/features?password=hunter2";
            SparkDatabase failing = () -> {
                if (TaskContext.get() != null) {
                    throw new SQLException("cannot use " + url);
                }
                return right.connect();
            };

            for (SparkDatabase database : List.of(failing, SparkDatabase.at(url))) {
                Throwable thrown = catchThrowable(() -> Spark.run(PlainFeatureSet.DEFINITION, range(1), database));
                StringWriter trace = new StringWriter();
                thrown.printStackTrace(new PrintWriter(trace));
                assertThat(thrown).hasMessageContaining("Could not connect");
                assertThat(trace + " " + database).doesNotContain("hunter2");
            }
        }
    }
}
