package dev.featwright.samples.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.runs.Contender;
import dev.featwright.samples.benchmarks.runs.FeatwrightContender;
import dev.featwright.samples.benchmarks.runs.JdbcContender;
import dev.featwright.samples.benchmarks.runs.RunRace;
import dev.featwright.samples.benchmarks.runs.Scenario;
import dev.featwright.samples.benchmarks.shape.PaymentShape;
import dev.featwright.samples.benchmarks.shape.Shape;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.Server;
import dev.featwright.testservers.Servers;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BenchmarkTest {

    /** The command fails as soon as two contenders read or write different rows. */
    @ParameterizedTest
    @EnumSource(names = {"SQLITE", "POSTGRESQL", "MARIADB"})
    void theContendersAgree(Engine engine) {
        String name = server(engine).engine().name();
        StringWriter printed = new StringWriter();

        int status = BenchmarkCommand.commandLine(new PrintWriter(printed))
                .execute("--engines", name, "--rows", "2000", "--repeats", "1", "--peers", "jdbc-upsert,jdbc-insert");

        assertThat(status).isZero();
        assertThat(printed.toString())
                .containsSubsequence(
                        "orders",
                        "| refresh, all changed |",
                        "payments",
                        "| refresh, all changed |",
                        "| upsert, 10,000 rows |");
    }

    @ParameterizedTest
    @EnumSource(names = {"SQLITE", "POSTGRESQL", "MARIADB"})
    void theCheckNoticesWhenTheyDoNot(Engine engine) throws SQLException {
        Map<String, String> faults = Map.of(
                "UPDATE %s SET net_amount = net_amount + 0.01", "differ in 101 rows",
                "UPDATE %s SET settles_at = NULL", "differ in 101 rows",
                "UPDATE %s SET payment_id = UPPER(payment_id)", "differ in 101 rows",
                "DELETE FROM %s", "has 0 rows, not 101");
        Shape shape = new PaymentShape();

        for (Map.Entry<String, String> fault : faults.entrySet()) {
            try (Bench bench = new Bench(server(engine))) {
                Contender faulty = new Faulty(JdbcContender.upserting(bench, shape), bench, fault.getKey());
                RunRace race = new RunRace(bench, shape, 100, List.of(new FeatwrightContender(bench, shape), faulty));

                assertThatThrownBy(() -> race.run(Set.of(Scenario.REFRESH_UNCHANGED), 1))
                        .as(fault.getKey())
                        .hasMessageContaining(fault.getValue());
            }
        }
    }

    @Test
    void theCheckNoticesARefreshThatIsSkipped() throws SQLException {
        for (Shape shape : Shape.ALL) {
            try (Bench bench = new Bench(server(Engine.SQLITE))) {
                Contender idle = new Faulty(JdbcContender.upserting(bench, shape), bench, "SELECT 1 FROM %s");
                RunRace race = new RunRace(bench, shape, 100, List.of(new FeatwrightContender(bench, shape), idle));

                assertThatThrownBy(() -> race.run(Set.of(Scenario.REFRESH_CHANGED), 1))
                        .hasMessageContaining("differ in 101 rows");
            }
        }
    }

    private static Server server(Engine engine) {
        assumeTrue(Servers.selected().contains(engine), engine + " is not selected.");
        return Servers.find(engine).orElseGet(() -> abort(Servers.howToGet(engine)));
    }

    /** Runs a statement on its table in place of a refresh. */
    private record Faulty(Contender honest, Bench bench, String statement) implements Contender {

        @Override
        public String name() {
            return honest.name();
        }

        @Override
        public String table() {
            return honest.table();
        }

        @Override
        public void firstLoad() throws SQLException {
            honest.firstLoad();
        }

        @Override
        public void addMissing() throws SQLException {
            honest.addMissing();
        }

        @Override
        public void refresh() throws SQLException {
            bench.execute(statement.formatted(table()));
        }
    }
}
