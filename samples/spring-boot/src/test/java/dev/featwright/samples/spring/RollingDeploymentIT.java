package dev.featwright.samples.spring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.featwright.runtime.Ddl;
import dev.featwright.runtime.OnChange;
import dev.featwright.runtime.PastRun;
import dev.featwright.runtime.Plan;
import dev.featwright.runtime.SupersededException;
import dev.featwright.samples.spring.release1.Order;
import dev.featwright.samples.spring.release1.OrderFeatureCompute;
import dev.featwright.samples.spring.release1.OrderFeatureSet;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.Servers;
import dev.featwright.testservers.TestDatabase;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.postgresql.ds.PGSimpleDataSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** Release 2, as its packaged jar, takes over a PostgreSQL database from release 1, which runs in this JVM. */
class RollingDeploymentIT {

    private static final ExchangeRates RATES =
            new ExchangeRates(Map.of("EUR", BigDecimal.ONE, "USD", new BigDecimal("0.9")));

    private final TestDatabase database = Servers.require(Engine.POSTGRESQL).createDatabase();
    private final String user = database.name() + "_app";
    private final String password = UUID.randomUUID().toString();
    private final JdbcTemplate owner = new JdbcTemplate(database.dataSource());
    private final PGSimpleDataSource application = new PGSimpleDataSource();

    @BeforeAll
    static void needsPostgresql() {
        assumeTrue(
                Servers.selected().contains(Engine.POSTGRESQL)
                        && Servers.find(Engine.POSTGRESQL).isPresent(),
                Servers.howToGet(Engine.POSTGRESQL));
    }

    @BeforeEach
    void migrateAsRelease1Did() {
        owner.execute("CREATE ROLE " + user + " LOGIN PASSWORD '" + password + "'");
        application.setUrl(database.url());
        application.setUser(user);
        application.setPassword(password);
        Flyway.configure()
                .dataSource(database.dataSource())
                .locations("db/migration/postgresql")
                .placeholders(Map.of("application_user", user))
                .target("2")
                .load()
                .migrate();
    }

    @AfterEach
    void dropTheDatabase() {
        try (database) {
            owner.execute("DROP OWNED BY " + user + "; DROP ROLE " + user);
        }
    }

    @Test
    void release2AddsAFeatureAndChangesOneWhileRelease1StillRuns(@TempDir Path logs) throws Exception {
        var release1 = OrderFeatureSet.on(application, RATES).ddl(Ddl.NONE);
        owner.execute(
                "INSERT INTO orders VALUES (1, 'EUR', 12000, 1200, 500), (2, 'USD', 30000, 0, 0), (3, 'EUR', 0, 0, 400)");
        release1.run();
        assertThat(release1.dao().find(1).orElseThrow().revenue()).isEqualTo("108.00");
        assertThatThrownBy(() -> new JdbcTemplate(application).execute("ALTER TABLE order_features ADD x INTEGER"))
                .hasStackTraceContaining("must be owner");

        // The first instance does not refresh, so it shows the table before the backfill.
        try (Instance first = new Instance(logs.resolve("first"), settings("-"))) {
            assertThat(first.featuresOf(1)).isEqualTo("""
                    {"orderId":1,"revenue":108.00,"discountRate":0.1,"freeShipping":null}""");

            try (Instance second = new Instance(logs.resolve("second"), settings("* * * * * *"))) {
                awaitFeatures(second, 1, """
                        {"orderId":1,"revenue":113.00,"discountRate":0.1,"freeShipping":false}""");
                assertThat(first.featuresOf(2)).isEqualTo("""
                        {"orderId":2,"revenue":270.00,"discountRate":0.0,"freeShipping":true}""");
                assertThat(first.featuresOf(3)).isEqualTo("""
                        {"orderId":3,"revenue":4.00,"discountRate":null,"freeShipping":false}""");
                assertThat(release1.history()).extracting(PastRun::updated).containsOnlyOnce(3L);
                theJarAndThePlainClassPathHaveOneLogic();

                // Release 1 can start, read and take an order, which release 2 redoes. It cannot run.
                release1.validate();
                assertThat(release1.dao().find(1).orElseThrow().revenue()).isEqualTo("113.00");
                assertThatThrownBy(release1::run).isInstanceOf(SupersededException.class);
                owner.execute("INSERT INTO orders VALUES (4, 'USD', 1000, 0, 200)");
                release1.dao().upsert(List.of(OrderFeatureCompute.compute(new Order(4, "USD", 1000, 0, 200), RATES)));
                awaitFeatures(first, 4, """
                        {"orderId":4,"revenue":10.80,"discountRate":0.0,"freeShipping":false}""");

                String order = """
                        {"orderId": 5, "currency": "EUR", "grossCents": 800, "discountCents": 200, "shippingCents": 0}""";
                assertThat(first.place(order)).isEqualTo(201);
                assertThat(second.place(order)).isEqualTo(409);
                assertThat(second.featuresOf(5)).isEqualTo("""
                        {"orderId":5,"revenue":6.00,"discountRate":0.25,"freeShipping":true}""");

                // A rollback, after which it is release 2 that stands aside.
                release1.onChange(OnChange.REVERT).run();
                await().atMost(Instance.PATIENCE).until(() -> second.log().contains("has been superseded"));
                assertThat(release1.dao().find(1).orElseThrow().revenue()).isEqualTo("108.00");
                assertThat(first.log() + second.log()).doesNotContain("ERROR");
            }
        }
    }

    private void theJarAndThePlainClassPathHaveOneLogic() {
        Plan<OrderFeatures> plan = dev.featwright.samples.spring.OrderFeatureSet.on(application, RATES)
                .plan();

        assertThat(plan.refusal()).isEmpty();
        assertThat(plan.storedRows()).isEqualTo(3);
        assertThat(plan.staleRows()).isZero();
    }

    private List<String> settings(String refresh) {
        return List.of(
                "--spring.flyway.url=" + database.url(),
                "--spring.datasource.url=" + database.url().split("\\?", 2)[0],
                "--spring.datasource.username=" + user,
                "--spring.datasource.password=" + password,
                "--orders.refresh=" + refresh);
    }

    private static void awaitFeatures(Instance instance, long id, String json) {
        await().atMost(Instance.PATIENCE)
                .untilAsserted(() -> assertThat(instance.featuresOf(id)).isEqualTo(json));
    }
}
