package dev.featwright.conformance.remote;

import static dev.featwright.conformance.support.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.support.Proxies;
import dev.featwright.runtime.JdbcSource;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.Write;
import dev.featwright.testservers.Engine;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;

/** The set has no key, so a row that two partitions gave would be stored twice. */
class PartitionsTest {

    @FeatureSet(key = {})
    record Line(@Feature long id) {}

    @OnEveryDatabase
    void anyBoundsGiveEveryRowOnce(Db db) throws Exception {
        Elsewhere.each(db, other -> {
            other.execute(
                    "CREATE TABLE sales (id BIGINT, amount BIGINT, sold_on DATE, sold_at " + other.timeType() + ")");
            Random random = new Random(7);
            LocalDateTime start = LocalDateTime.parse("2024-03-29T00:00");
            for (int id = 0; id < 60; id++) {
                LocalDateTime time = start.plusHours(random.nextInt(100));
                other.execute("INSERT INTO sales VALUES (" + id + ", "
                        + (id % 9 == 0
                                ? "NULL, NULL, NULL)"
                                : "%d, '%s', '%s:00')"
                                        .formatted(
                                                random.nextInt(-20, 20),
                                                time.toLocalDate(),
                                                time.toString().replace('T', ' '))));
            }
            JdbcSource sales = other.source("sales");
            List<JdbcSource> ways = new ArrayList<>(List.of(
                    sales.partitioned("AMOUNT", Long.MIN_VALUE, Long.MAX_VALUE, 4),
                    sales.partitioned("amount", 3, 3, 5),
                    sales.partitioned(
                            "soldOn", start.toLocalDate(), start.toLocalDate().plusDays(3), 8),
                    sales.partitioned("sold_on", start, start.plusHours(50), 4),
                    sales.partitioned("sold_at", start.plusHours(48), start.plusHours(52), 8)
                            .fetchSize(1),
                    sales.partitioned(
                            "sold_at", start.toInstant(ZoneOffset.UTC), Instant.parse("2024-04-01T00:00:00Z"), 3)));
            for (int way = 0; way < 4; way++) {
                int lower = random.nextInt(-30, 30);
                ways.add(sales.partitioned("amount", lower, lower + random.nextInt(30), 1 + random.nextInt(6)));
            }

            for (JdbcSource way : ways) {
                LineFeatureSet.on(db.jdbi())
                        .from(way)
                        .write(Write.OVERWRITE)
                        .chunkSize(7)
                        .run();

                assertThat(db.rows("SELECT count(*), count(DISTINCT id) FROM line_features"))
                        .containsExactly("60|60");
            }
        });
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void aColumnThatComparesAsTextStillGivesEveryRowOnce(Db db) throws SQLException {
        try (Elsewhere other = Elsewhere.of(Engine.SQLITE)) {
            other.execute("CREATE TABLE sales (id TEXT)", "INSERT INTO sales SELECT n FROM " + Items.numbers(1, 2000));

            LineFeatureSet.on(db.jdbi())
                    .from(other.source("sales").partitioned("id", 0, 2000, 8))
                    .write(Write.INSERT)
                    .run();

            assertThat(db.rows("SELECT count(*), count(DISTINCT id) FROM line_features"))
                    .containsExactly("2000|2000");
        }
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void aDataSourceThatRoutesByThreadIsRefused(Db db) throws SQLException {
        try (Elsewhere tenant = Elsewhere.of(Engine.SQLITE);
                Elsewhere fallback = Elsewhere.of(Engine.SQLITE)) {
            tenant.execute("CREATE TABLE sales (id BIGINT)", "INSERT INTO sales VALUES (1)");
            fallback.execute("CREATE TABLE sales (id BIGINT)", "INSERT INTO sales VALUES (2)");
            Thread caller = Thread.currentThread();
            JdbcSource routed = Source.jdbc(
                    Proxies.dataSource(() -> (Thread.currentThread().equals(caller) ? tenant : fallback)
                            .dataSource("")
                            .getConnection()),
                    "sales");
            var pipeline = LineFeatureSet.on(db.jdbi()).write(Write.INSERT);

            assertThat(failureOf(Stage.FETCH, pipeline.from(routed.partitioned("id", 0, 4, 2))::run))
                    .hasMessageContaining("leads to another database");
            pipeline.from(routed).run();
            assertThat(db.rows("SELECT id FROM line_features")).containsExactly("1");
        }
    }

    @OnEveryDatabase
    void aPartitionThatFailsFailsTheRun(Db db) throws Exception {
        Elsewhere.each(db, other -> {
            other.execute("CREATE TABLE sales (id BIGINT)", "INSERT INTO sales SELECT n FROM " + Items.numbers(1, 100));
            var pipeline = LineFeatureSet.on(db.jdbi()).write(Write.INSERT).chunkSize(5);
            AtomicInteger lent = new AtomicInteger();
            DataSource scarce = Proxies.dataSource(() -> {
                if (lent.incrementAndGet() == 4) {
                    throw new SQLException("too many clients");
                }
                return other.dataSource("").getConnection();
            });

            assertThat(failureOf(
                            Stage.CONNECT,
                            pipeline.from(Source.jdbc(scarce, "sales").partitioned("id", 1, 100, 4))::run))
                    .hasMessageContainingAll("sales", "too many clients");
            assertThat(failureOf(
                            Stage.INSPECT, pipeline.from(other.source("sales").partitioned("day", 1, 9, 2))::run))
                    .hasMessageContaining("no column \"day\"");
            assertThat(db.count("line_features")).isZero();
        });
    }

    @Test
    void boundsAndCountsAreChecked() {
        JdbcSource source = Source.jdbc(Jdbi.create("jdbc:sqlite::memory:"), "sales");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> source.partitioned("id", 2, 1, 2))
                .withMessageContaining("lower bound");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> source.partitioned("id", 1, 2, 65))
                .withMessageContaining("64");
        assertThatIllegalArgumentException().isThrownBy(() -> source.fetchSize(0));
    }
}
