package dev.featwright.redis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.featwright.redis.Sets.Note;
import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.TargetReport;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.LocalRedis;
import dev.featwright.testservers.Server;
import dev.featwright.testservers.Servers;
import dev.featwright.testservers.TestDatabase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.PreparedBatch;
import redis.clients.jedis.Jedis;

/** One test's database, and its namespace in a Redis. */
final class Scene implements AutoCloseable {

    final String namespace = "test-" + UUID.randomUUID();
    final LocalRedis server;
    final String url;
    final Handle db;
    final RedisTarget target;

    private final TestDatabase database;
    private final List<Runnable> closers = new ArrayList<>();

    Scene() {
        this(Setup.STANDALONE);
    }

    Scene(Setup setup) {
        this(setup.server(), Engine.SQLITE);
    }

    Scene(LocalRedis server, Engine engine) {
        Optional<Server> found = Servers.find(engine);
        assumeTrue(found.isPresent(), Servers.howToGet(engine));
        this.server = server;
        this.url = server.url() + "?timeout=60s&namespace=" + namespace
                + (server.url().startsWith("rediss") ? "&ca=" + server.certificate() : "");
        this.database = found.orElseThrow().createDatabase();
        this.db = Jdbi.open(database.url());
        this.target = target(url);
        db.execute("CREATE TABLE notes (id BIGINT, version BIGINT, body VARCHAR(2000))");
    }

    RedisTarget target(String at) {
        RedisTarget made = Redis.target(at);
        closers.add(made::close);
        return made;
    }

    <F, K> RedisReader<F, K> reader(FeatureSetDefinition<?, F, K> definition) {
        return reader(url, definition);
    }

    <F, K> RedisReader<F, K> reader(String at, FeatureSetDefinition<?, F, K> definition) {
        RedisReader<F, K> made = Redis.reader(at, definition);
        closers.add(made::close);
        return made;
    }

    Jedis admin(int node) {
        Jedis made = Setup.admin(server, node);
        closers.add(made::close);
        return made;
    }

    Pipeline<Note, NoteFeatures, NoteFeatureDao> notes() {
        return NoteFeatureSet.on(db).to(target);
    }

    /** Adds notes with the keys from 0 to the source, and gives those keys. */
    List<Long> addNotes(int count) {
        List<Long> keys = LongStream.range(0, count).boxed().toList();
        db.useTransaction(handle -> {
            PreparedBatch batch = handle.prepareBatch("INSERT INTO notes VALUES (?, 1, ?)");
            keys.forEach(key -> batch.add(key, "note " + key));
            batch.execute();
        });
        return keys;
    }

    /** Counts them on a standalone server. */
    long rowsInRedis(String table) {
        Jedis redis = admin(0);
        return IntStream.range(0, 256)
                .mapToLong(bucket -> redis.hkeys(namespace + ":" + table + ":" + bucket).stream()
                        .filter(field -> !field.equals("%mark") && !field.equals("%filled"))
                        .count())
                .sum();
    }

    /** The report of the only target, without its name. */
    static String outcome(List<TargetReport> reports) {
        assertThat(reports).hasSize(1);
        TargetReport report = reports.get(0);
        return report.lag()
                .map(lag -> "lags: " + lag)
                .orElse(report.whole() ? "all " + report.written() : "+" + report.written() + " -" + report.deleted());
    }

    static String outcome(RunReport report) {
        return outcome(report.targets());
    }

    @Override
    public void close() {
        closers.forEach(Runnable::run);
        db.close();
        database.close();
    }
}
