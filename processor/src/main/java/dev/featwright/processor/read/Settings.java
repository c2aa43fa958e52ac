package dev.featwright.processor.read;

import dev.featwright.processor.model.Dialect;
import dev.featwright.processor.read.bodies.Bodies;
import dev.featwright.processor.read.query.Tables;
import dev.featwright.processor.read.schema.Migrations;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;

/** The processor's {@code -A} options, and what its compiler lets it see. */
public record Settings(Set<Dialect> dialects, Tables tables, Bodies bodies) {

    private static final String DIALECTS = "featwright.dialects";
    private static final String SCHEMA = "featwright.schema";

    public static final Set<String> OPTIONS = Set.of(DIALECTS, SCHEMA);

    public static Settings read(ProcessingEnvironment environment) {
        Set<Dialect> dialects = dialects(environment);
        return new Settings(dialects, tables(environment, dialects), Bodies.of(environment));
    }

    private static Set<Dialect> dialects(ProcessingEnvironment environment) {
        List<String> known = Stream.of(Dialect.values()).map(Dialect::option).toList();
        String named = environment.getOptions().get(DIALECTS);
        Set<Dialect> dialects = EnumSet.noneOf(Dialect.class);
        for (String name : named == null ? known : List.of(named.split(",", -1))) {
            String option = name.strip().toLowerCase(Locale.ROOT);
            if (known.contains(option)) {
                dialects.add(Dialect.valueOf(option.toUpperCase(Locale.ROOT)));
            } else {
                report(
                        environment,
                        Problem.UNKNOWN_DIALECT,
                        name,
                        Names.suggest(name, known),
                        String.join(", ", known));
            }
        }
        return dialects;
    }

    private static Tables tables(ProcessingEnvironment environment, Set<Dialect> dialects) {
        if (!environment.getOptions().containsKey(SCHEMA)) {
            return Tables.UNKNOWN;
        }
        String named = Objects.requireNonNullElse(environment.getOptions().get(SCHEMA), "");
        String why;
        try {
            Path path = Path.of(named);
            boolean exists = !named.isBlank() && Files.exists(path);
            List<Path> scripts = exists ? Migrations.scripts(path) : List.of();
            if (!scripts.isEmpty()) {
                return Migrations.apply(scripts, dialects);
            }
            why = exists ? "holds no .sql file" : "does not exist";
        } catch (IOException | UncheckedIOException | InvalidPathException e) {
            why = "cannot be read (" + e + ")";
        }
        report(environment, Problem.BAD_SCHEMA_PATH, named, why);
        return Tables.UNKNOWN;
    }

    private static void report(ProcessingEnvironment environment, Problem problem, Object... arguments) {
        environment.getMessager().printMessage(problem.severity().kind, problem.format(arguments));
    }
}
