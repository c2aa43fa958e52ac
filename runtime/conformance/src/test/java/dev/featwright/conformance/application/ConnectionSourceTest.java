package dev.featwright.conformance.application;

import static dev.featwright.conformance.support.Reports.counts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import com.zaxxer.hikari.HikariDataSource;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Eventually;
import dev.featwright.conformance.support.Item;
import dev.featwright.conformance.support.ItemFeatureDao;
import dev.featwright.conformance.support.ItemFeatureSet;
import dev.featwright.conformance.support.ItemFeatures;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.support.Pools;
import dev.featwright.conformance.support.Proxies;
import dev.featwright.conformance.support.TwoConnections;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.PgBouncer;
import dev.featwright.testservers.Servers;
import dev.featwright.testservers.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import javax.sql.DataSource;
import org.jdbi.v3.core.Jdbi;

class ConnectionSourceTest {

    @OnEveryDatabase
    void aPoolOfOne(Db db) {
        onAPool(db, 1, true);
    }

    @OnEveryDatabase
    void aPoolOfOneWithoutAutoCommit(Db db) {
        onAPool(db, 1, false);
    }

    @OnEveryDatabase
    void aLargerPoolWithoutAutoCommit(Db db) {
        onAPool(db, 3, false);
    }

    @OnEveryDatabase
    void oneConnectionForAll(Db db) throws SQLException {
        try (Connection connection = db.dataSource().getConnection()) {
            Routine.perform(db, ItemFeatureSet.on(Jdbi.create(connection)));

            assertThat(connection.getAutoCommit()).isTrue();
        }
    }

    @OnEveryDatabase
    void aJdbiWithItsOwnTemplateEngineLeaksNothing(Db db) {
        Jdbi jdbi = Jdbi.create(db.dataSource()).setTemplateEngine((template, context) -> "not SQL");

        Routine.perform(db, ItemFeatureSet.on(jdbi));

        assertThat(Eventually.holds(() -> db.log().openConnections() == 0
                        && TwoConnections.threads().isEmpty()))
                .isTrue();
    }

    @OnEveryDatabase(only = Engine.POSTGRESQL)
    void pgBouncerWithOneServerConnection(Db db) {
        behindPgBouncer(db, 1);
    }

    @OnEveryDatabase(only = Engine.POSTGRESQL)
    void pgBouncerWithTwoServerConnections(Db db) {
        behindPgBouncer(db, 2);
    }

    @OnEveryDatabase
    void aDataSourceThatRoutesByThread(Db db) {
        try (TestDatabase fallback = Servers.require(db.engine()).createDatabase();
                HikariDataSource others = Pools.of(fallback.dataSource(), 1, true)) {
            ItemFeatureDao othersDao = ItemFeatureDao.on(others);
            othersDao.upsert(List.of(Items.features(99)));
            ThreadLocal<DataSource> tenant = ThreadLocal.withInitial(() -> others);
            tenant.set(db.dataSource());

            Routine.perform(
                    db, ItemFeatureSet.on(Proxies.dataSource(() -> tenant.get().getConnection())));

            assertThat(othersDao.stream()).containsExactly(Items.features(99));
        }
    }

    @OnEveryDatabase
    void onePipelineOnSeveralThreads(Db db) throws Exception {
        Pipeline<Item, ItemFeatures, ItemFeatureDao> shared =
                Items.create(db, 200).chunkSize(16);
        shared.run();
        List<String> tables = List.of("a", "b", "c", "d");
        tables.forEach(table -> shared.into(table).limit(1).run());
        CyclicBarrier start = new CyclicBarrier(tables.size());
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            List<Future<String>> results = threads.invokeAll(tables.stream()
                    .<Callable<String>>map(table -> () -> {
                        start.await();
                        assertThat(shared.dao().stream()).isEqualTo(Items.upTo(200));
                        assertThat(counts(shared.fetch(Fetch.ALL).run())).isEqualTo("200 fetched, 200 unchanged");
                        return counts(shared.into(table).fetch(Fetch.ALL).run());
                    })
                    .toList());

            for (Future<String> result : results) {
                assertThat(result.get()).isEqualTo("200 fetched, 199 inserted, 1 unchanged");
            }
        } finally {
            threads.shutdownNow();
        }
        tables.forEach(table -> assertThat(Items.stored(db, table)).isEqualTo(Items.upTo(200)));
    }

    private static void onAPool(Db db, int size, boolean autoCommit) {
        try (HikariDataSource pool = Pools.of(db.dataSource(), size, autoCommit)) {
            Routine.perform(db, ItemFeatureSet.on(pool));

            assertThat(Eventually.holds(() -> pool.getHikariPoolMXBean().getIdleConnections() == size
                            && TwoConnections.threads().isEmpty()))
                    .isTrue();
        }
    }

    private static void behindPgBouncer(Db db, int poolSize) {
        try (PgBouncer proxy =
                PgBouncer.inFrontOf(db.database(), poolSize).orElseGet(() -> abort(PgBouncer.HOW_TO_GET))) {
            Routine.perform(db, ItemFeatureSet.on(db.dataSource(proxy.url())));

            assertThat(Eventually.holds(() -> db.log().openConnections() == 0)).isTrue();
            assertThat(
                            db.count(
                                    "pg_locks JOIN pg_database AS d ON d.oid = database WHERE locktype = 'advisory' AND datname = current_database()"))
                    .isZero();
        }
    }
}
