package dev.featwright.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.Servers;
import dev.featwright.testservers.TestDatabase;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import javax.sql.DataSource;

/** A new database with a pool, whose connections a test can hold back or refuse, and the servers on it. */
final class Shop implements AutoCloseable {

    private final TestDatabase database;
    private final HikariDataSource pool = new HikariDataSource();
    private final List<FeatureServer> servers = new ArrayList<>();
    private final AtomicInteger waiting = new AtomicInteger();
    private volatile CountDownLatch open = new CountDownLatch(0);
    private volatile boolean down;

    Shop() {
        this(Engine.SQLITE);
    }

    Shop(Engine engine) {
        database = Servers.require(engine).createDatabase();
        pool.setJdbcUrl(database.url());
        pool.setMinimumIdle(1);
    }

    static List<Engine> engines() {
        return Servers.selected();
    }

    static void await(BooleanSupplier condition) throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(1);
        while (!condition.getAsBoolean()) {
            assertThat(deadline - System.nanoTime()).as("the time left to wait").isPositive();
            Thread.sleep(10);
        }
    }

    DataSource pool() {
        return (DataSource) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {DataSource.class}, (proxy, method, arguments) -> {
                    waiting.incrementAndGet();
                    try {
                        open.await();
                    } finally {
                        waiting.decrementAndGet();
                    }
                    if (down) {
                        throw new SQLException("jdbc:shop?password=hunter2 is down");
                    }
                    return method.invoke(pool, arguments);
                });
    }

    ServedSet orders() {
        return ServedSet.of(OrderFeatureSet.on(pool())).ingesting();
    }

    FeatureServer start(Serving serving) {
        FeatureServer server = serving.port(0).start();
        servers.add(server);
        return server;
    }

    Client serve(ServedSet... sets) {
        return serve(Serving.of(sets).timeout(Duration.ofMinutes(1)));
    }

    Client serve(Serving serving) {
        return Client.of(start(serving).uri());
    }

    void execute(String sql) throws SQLException {
        try (Connection connection = database.connect();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    /** Reads on connections that no server uses. */
    DataSource outside() {
        return database.dataSource();
    }

    void stall() {
        open = new CountDownLatch(1);
    }

    void awaitStalled(int threads) throws InterruptedException {
        await(() -> waiting.get() >= threads);
    }

    void fail() {
        down = true;
    }

    void recover() {
        down = false;
        open.countDown();
    }

    @Override
    public void close() {
        recover();
        servers.forEach(FeatureServer::close);
        pool.close();
        database.close();
    }
}
