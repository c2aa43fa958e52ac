package dev.featwright.expressions.sql;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A script that builds the tables of a fact set from its source, replacing any of the same names.
 *
 * @param setup statements for the start of each session that runs steps
 * @param steps each after those that it depends on
 * @param atomic whether {@link #sql()} has them all in one transaction
 */
public record SqlScript(List<String> setup, List<Step> steps, boolean atomic) {

    private static final String HEADER = """
            -- Written by Featwright. Each step replaces the table that it is named after.
            -- Run it so that it stops at the first error, as psql -v ON_ERROR_STOP=1 and sqlite3 -bail do.
            """;

    public SqlScript {
        setup = List.copyOf(setup);
        steps = List.copyOf(steps);
    }

    /** Writes {@code script.sql}, {@code dag.json} and {@code diagram.md}, and the directory if it is missing. */
    public void save(Path directory) throws IOException {
        Files.createDirectories(directory);
        Files.writeString(directory.resolve("script.sql"), sql());
        Files.writeString(directory.resolve("dag.json"), dag());
        Files.writeString(directory.resolve("diagram.md"), diagram());
    }

    /** The whole script. */
    public String sql() {
        return HEADER
                + terminated(setup)
                + (atomic ? "BEGIN;\n" : "")
                + steps.stream()
                        .map(step -> "\n-- Step " + step.name() + "\n" + terminated(step.statements()))
                        .collect(joining())
                + (atomic ? "\nCOMMIT;\n" : "");
    }

    /** A JSON array, with {@code step_name} and {@code depends_on} for each step. */
    public String dag() {
        return steps.stream()
                .map(step -> "  {\"step_name\": " + json(step.name()) + ", \"depends_on\": ["
                        + step.dependsOn().stream().map(SqlScript::json).collect(joining(", ")) + "]}")
                .collect(joining(",\n", "[\n", "\n]\n"));
    }

    /** Markdown, with the steps as a Mermaid flowchart. */
    public String diagram() {
        StringBuilder text = new StringBuilder("```mermaid\nflowchart LR\n");
        Map<String, String> nodes = new HashMap<>();
        for (Step step : steps) {
            String node = "s" + (nodes.size() + 1);
            nodes.put(step.name(), node);
            text.append("  " + node + "[\"" + step.name().replace("\"", "#quot;") + "\"]\n");
            step.dependsOn().forEach(earlier -> text.append("  " + nodes.get(earlier) + " --> " + node + "\n"));
        }
        return text.append("```\n").toString();
    }

    private static String terminated(List<String> statements) {
        return statements.stream().map(statement -> statement + ";\n").collect(joining());
    }

    /** No name has a control character. */
    private static String json(String name) {
        return '"' + name.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
