package dev.featwright.processor.read.schema;

import dev.featwright.processor.model.Dialect;
import dev.featwright.processor.read.query.Lexer;
import dev.featwright.processor.read.query.Tables;
import dev.featwright.processor.read.query.Token;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the scripts of a schema, and applies them in Flyway's order. */
public final class Migrations {

    private static final Pattern NUMBERED = Pattern.compile("([VBU])(\\d+(?:[._]\\d+)*)(?:__.*)?\\.(?i:sql)");
    private static final Pattern MYSQL_SIGNS = Pattern.compile("`|^\\s*#(?![>#-])", Pattern.MULTILINE);
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{[^}]*}");

    /** {@code kind} is V for a version, B for a baseline, U for an undo, R for a repeatable and ? for any other. */
    private record Script(Path file, char kind, List<BigInteger> version) {

        static Script of(Path file) {
            String name = file.getFileName().toString();
            Matcher numbered = NUMBERED.matcher(name);
            return numbered.matches()
                    ? new Script(
                            file,
                            name.charAt(0),
                            Stream.of(numbered.group(2).split("[._]", -1))
                                    .map(BigInteger::new)
                                    .toList())
                    : new Script(file, name.startsWith("R__") ? 'R' : '?', List.of());
        }

        BigInteger part(int index) {
            return index < version.size() ? version.get(index) : BigInteger.ZERO;
        }

        int compareVersion(Script other) {
            return IntStream.range(0, Math.max(version.size(), other.version.size()))
                    .map(i -> part(i).compareTo(other.part(i)))
                    .filter(order -> order != 0)
                    .findFirst()
                    .orElse(0);
        }
    }

    private Migrations() {}

    /** The file itself, or a folder's scripts in the order in which they run. */
    public static List<Path> scripts(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        List<Script> all;
        try (Stream<Path> files = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
            all = files.filter(file -> Files.isRegularFile(file)
                            && file.toString().toLowerCase(Locale.ROOT).endsWith(".sql"))
                    .sorted(Comparator.comparing(
                                    (Path file) -> file.getFileName().toString())
                            .thenComparing(Path::toString))
                    .map(Script::of)
                    .toList();
        }
        Optional<Script> baseline = ofKind(all, 'B').max(Script::compareVersion);
        Stream<Script> versions = ofKind(all, 'V')
                .filter(script -> baseline.isEmpty() || script.compareVersion(baseline.get()) > 0)
                .sorted(Script::compareVersion);
        return Stream.of(ofKind(all, '?'), baseline.stream(), versions, ofKind(all, 'R'))
                .flatMap(scripts -> scripts.map(Script::file))
                .toList();
    }

    public static Tables apply(List<Path> scripts, Set<Dialect> dialects) throws IOException {
        Schema schema = new Schema();
        for (Path script : scripts) {
            // Not readString, which refuses a comment in another encoding.
            String text = new String(Files.readAllBytes(script), StandardCharsets.UTF_8);
            apply(PLACEHOLDER.matcher(text).replaceAll(Schema.PLACEHOLDER), dialects, schema);
        }
        return schema;
    }

    private static void apply(String script, Set<Dialect> dialects, Schema schema) {
        Dialect likeliest = MYSQL_SIGNS.matcher(script).find() ? Dialect.MYSQL : Dialect.POSTGRESQL;
        Stream.of(likeliest, Dialect.POSTGRESQL, Dialect.MYSQL, Dialect.MARIADB, Dialect.SQLITE)
                .filter(dialects::contains)
                .map(dialect -> Lexer.read(script, dialect))
                .filter(tokens -> Token.at(tokens, tokens.size() - 1).kind() != Token.Kind.UNCLOSED)
                .findFirst()
                .ifPresentOrElse(
                        tokens -> new Cursor(tokens).split(";").forEach(new Statements(schema)::apply),
                        () -> schema.forget(Token.words(script)));
    }

    private static Stream<Script> ofKind(List<Script> scripts, char kind) {
        return scripts.stream().filter(script -> script.kind == kind);
    }
}
