package dev.featwright.conformance.stored;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.testservers.LocalRedis;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import redis.clients.jedis.Jedis;

/** A folder of text dumps: a script for each database, and a line for each hash in Redis. None is ever overwritten. */
public record Fixture(Path folder) {

    /** What the dump programs write about themselves and their session. */
    private static final Pattern PREAMBLE = Pattern.compile("|(--|/\\*|\\\\|SET |SELECT pg_catalog\\.).*");

    private static final Pattern UNPRINTABLE = Pattern.compile("[^ -~]|\\\\");
    private static final Pattern ESCAPE = Pattern.compile("\\\\x(..)");

    public static Fixture named(String name) {
        return new Fixture(Path.of("src/test/fixtures", name));
    }

    public void restore(Db db) throws IOException, SQLException {
        try (Connection connection =
                        DriverManager.getConnection(db.database().url(db.pick("", "", "allowMultiQueries=true")));
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(Files.readString(script(db)));
        }
    }

    public void restore(LocalRedis server) throws IOException {
        try (Jedis redis = connect(server)) {
            for (String line : Files.readAllLines(hashes())) {
                List<byte[]> items =
                        Stream.of(line.split("\t", -1)).map(Fixture::bytes).toList();
                for (int field = 1; field < items.size(); field += 2) {
                    redis.hset(items.get(0), items.get(field), items.get(field + 1));
                }
            }
        }
    }

    /** With the database's own program, which must be on the PATH. */
    public void record(Db db) throws IOException, InterruptedException {
        Process program = new ProcessBuilder(dumpCommand(db))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String dump = new String(program.getInputStream().readAllBytes(), UTF_8);
        assertThat(program.waitFor()).isZero();
        create(script(db), dump.lines().filter(PREAMBLE.asMatchPredicate().negate()));
    }

    public void record(LocalRedis server) throws IOException {
        List<String> lines = new ArrayList<>();
        try (Jedis redis = connect(server)) {
            for (String key : redis.keys("*")) {
                lines.add(redis.hgetAll(key.getBytes(UTF_8)).entrySet().stream()
                        .map(field -> "\t" + text(field.getKey()) + "\t" + text(field.getValue()))
                        .sorted()
                        .collect(Collectors.joining("", key, "")));
            }
        }
        create(hashes(), lines.stream().sorted());
    }

    private static List<String> dumpCommand(Db db) {
        String url = db.database().url().substring("jdbc:".length());
        return switch (db.engine()) {
            case SQLITE -> List.of("sqlite3", url.substring("sqlite:".length()), ".dump");
            case POSTGRESQL -> List.of("pg_dump", "--inserts", "--no-owner", "--no-privileges", "--encoding=UTF8", url);
            case MARIADB, MYSQL -> mariadbDump(URI.create(url));
        };
    }

    private static List<String> mariadbDump(URI url) {
        List<String> command = new ArrayList<>(List.of(
                "mariadb-dump",
                "--no-defaults",
                "--compact",
                "--hex-blob",
                "--skip-extended-insert",
                "--default-character-set=utf8mb4",
                "--host=" + url.getHost(),
                "--port=" + url.getPort()));
        Stream.of(url.getQuery().split("&", -1))
                .filter(parameter -> parameter.matches("(user|password)=.*"))
                .forEach(login -> command.add("--" + login));
        command.add(url.getPath().substring(1));
        return command;
    }

    private Path script(Db db) {
        return folder.resolve(db.engine().name().toLowerCase(Locale.ROOT) + ".sql");
    }

    private Path hashes() {
        return folder.resolve("redis.tsv");
    }

    private void create(Path file, Stream<String> lines) throws IOException {
        Files.createDirectories(folder);
        Files.writeString(file, lines.collect(Collectors.joining("\n", "", "\n")), StandardOpenOption.CREATE_NEW);
    }

    private static Jedis connect(LocalRedis server) {
        return new Jedis(server.host(), server.ports().get(0), 60_000);
    }

    private static String text(byte[] bytes) {
        return UNPRINTABLE
                .matcher(new String(bytes, ISO_8859_1))
                .replaceAll(found ->
                        "\\\\x" + HexFormat.of().formatHex(found.group().getBytes(ISO_8859_1)));
    }

    private static byte[] bytes(String text) {
        return ESCAPE.matcher(text)
                .replaceAll(
                        found -> Matcher.quoteReplacement(Character.toString(HexFormat.fromHexDigits(found.group(1)))))
                .getBytes(ISO_8859_1);
    }
}
