package dev.featwright.testservers;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code FEATWRIGHT_TEST_*} settings. */
final class Settings {

    static final Settings SYSTEM = new Settings(
            name -> System.getProperty(name.toLowerCase(Locale.ROOT).replace('_', '.'), System.getenv(name)));

    private static final String PREFIX = "FEATWRIGHT_TEST_";
    private static final List<String> ENGINES = Arrays.stream(Engine.values())
            .map(engine -> engine.name().toLowerCase(Locale.ROOT))
            .toList();
    private static final List<String> PROGRAMS = Stream.concat(
                    ENGINES.stream(), Stream.of("pgbouncer", "chromium", "mongodb", "azurite", "redis", "kinesalite"))
            .toList();

    private final Function<String, @Nullable String> variables;

    Settings(Function<String, @Nullable String> variables) {
        this.variables = variables;
    }

    Optional<String> get(String suffix) {
        return Optional.ofNullable(variables.apply(PREFIX + suffix)).filter(value -> !value.isBlank());
    }

    /** The options if servers may be quick, and else none. Benchmarks need the servers' own defaults. */
    List<String> ifQuick(String... options) {
        return get("QUICK").map(Boolean::parseBoolean).orElse(false) ? List.of(options) : List.of();
    }

    List<Engine> selectedEngines() {
        List<String> names = names("ENGINES", ENGINES);
        return Arrays.stream(Engine.values())
                .filter(engine ->
                        names.isEmpty() || names.contains(engine.name().toLowerCase(Locale.ROOT)))
                .toList();
    }

    boolean requires(String program) {
        return names("REQUIRE", PROGRAMS).contains(program.toLowerCase(Locale.ROOT));
    }

    // A misspelt name is refused, since it would skip tests in silence.
    private List<String> names(String suffix, List<String> known) {
        List<String> names = Arrays.stream(get(suffix).orElse("").split(","))
                .map(name -> name.strip().toLowerCase(Locale.ROOT))
                .filter(name -> !name.isEmpty())
                .toList();
        for (String name : names) {
            if (!known.contains(name)) {
                throw new IllegalArgumentException(
                        PREFIX + suffix + " names \"" + name + "\". Choose from: " + String.join(", ", known) + ".");
            }
        }
        return names;
    }
}
