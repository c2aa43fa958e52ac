package dev.featwright.spark.run;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.featwright.spark.SparkDatabase;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.Servers;
import dev.featwright.testservers.TestDatabase;
import java.util.List;
import javax.sql.DataSource;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.PreparedBatch;

/** A database with the table {@code sales}. */
record Store(TestDatabase database, Jdbi jdbi) implements AutoCloseable {

    static Store on(Engine engine) {
        assumeTrue(Servers.selected().contains(engine) && Servers.find(engine).isPresent(), Servers.howToGet(engine));
        TestDatabase database = Servers.require(engine).createDatabase();
        Store store = new Store(database, Jdbi.create(database.dataSource()));
        store.execute("CREATE TABLE sales (id BIGINT, shop VARCHAR(20), sold DATE, edited BIGINT, amount BIGINT)");
        return store;
    }

    SparkDatabase forSpark() {
        return SparkDatabase.at(database.url());
    }

    DataSource dataSource() {
        return database.dataSource();
    }

    void execute(String sql, Object... values) {
        jdbi.useHandle(handle -> handle.execute(sql, values));
    }

    long number(String query) {
        return jdbi.withHandle(
                handle -> handle.createQuery(query).mapTo(Long.class).one());
    }

    void holdOnly(List<Sale> sales) {
        jdbi.useTransaction(handle -> {
            handle.execute("DELETE FROM sales");
            PreparedBatch batch = handle.prepareBatch("INSERT INTO sales VALUES (?, ?, ?, ?, ?)");
            for (Sale sale : sales) {
                batch.bind(0, sale.id())
                        .bind(1, sale.shop())
                        .bind(2, sale.sold())
                        .bind(3, sale.edited())
                        .bind(4, sale.amount())
                        .add();
            }
            batch.execute();
        });
    }

    /** Every column of every row, with the stamps and the state of merges. */
    List<String> rows(String table) {
        return jdbi.withHandle(handle -> handle.createQuery("SELECT * FROM " + table).mapToMap().list().stream()
                .map(String::valueOf)
                .sorted()
                .toList());
    }

    List<String> tables(String prefix) {
        String here = database.engine() == Engine.POSTGRESQL ? "current_schema()" : "database()";
        return jdbi
                .withHandle(handle -> handle.createQuery(
                                "SELECT table_name FROM information_schema.tables WHERE table_schema = " + here)
                        .mapTo(String.class)
                        .list())
                .stream()
                .filter(name -> name.startsWith(prefix))
                .toList();
    }

    /** Those that wait for a table's lock. */
    long waitingSessions() {
        return number(
                database.engine() == Engine.POSTGRESQL
                        ? "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
                        : "SELECT count(*) FROM information_schema.processlist WHERE db = database() AND state LIKE '%metadata lock'");
    }

    List<String> stages() {
        return tables("featwright_stage_");
    }

    @Override
    public void close() {
        database.close();
    }
}
