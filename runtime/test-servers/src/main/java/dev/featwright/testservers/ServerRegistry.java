package dev.featwright.testservers;

import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** Opens each engine's server once, and remembers how that went. */
final class ServerRegistry {

    private final Settings settings;
    private final Map<Engine, Optional<Server>> servers = new EnumMap<>(Engine.class);

    // Otherwise each of hundreds of tests would wait for the same failure.
    private final Map<Engine, Exception> failures = new EnumMap<>(Engine.class);

    ServerRegistry(Settings settings) {
        this.settings = settings;
    }

    synchronized Optional<Server> find(Engine engine) {
        boolean required = settings.requires(engine.name());
        if (!servers.containsKey(engine) && !failures.containsKey(engine)) {
            try {
                servers.put(engine, open(engine));
            } catch (IOException | RuntimeException e) {
                failures.put(engine, e);
            }
        }
        Exception failure = failures.get(engine);
        if (failure != null) {
            throw new IllegalStateException(engine + " did not start. " + failure.getMessage(), failure);
        }
        Optional<Server> server = servers.getOrDefault(engine, Optional.empty());
        if (required && server.isEmpty()) {
            throw Servers.notInstalled(engine);
        }
        return server;
    }

    private Optional<Server> open(Engine engine) throws IOException {
        Optional<JdbcUrl> given = settings.get(engine + "_URL").map(JdbcUrl::parse);
        return switch (engine) {
            case SQLITE -> Optional.of(new SqliteServer(Workspace.create("sqlite")));
            case POSTGRESQL -> (given.isPresent() ? given : LocalPostgresql.start()).map(PostgresqlServer::new);
            case MARIADB ->
                (given.isPresent() ? given : LocalMariadb.start()).map(url -> new MysqlFamilyServer(engine, url));
            case MYSQL ->
                (given.isPresent() ? given : LocalMysql.start(settings)).map(url -> new MysqlFamilyServer(engine, url));
        };
    }
}
