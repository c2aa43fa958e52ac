package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.Refusal;
import dev.featwright.runtime.Join;
import dev.featwright.runtime.Pipeline;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The joins of a training set. Each option applies to the {@code --join} or {@code --labels-of} before it. */
final class JoinOptions {

    private static final Map<String, BiFunction<Join, String, Join>> CHANGES = Map.of(
            "--features", (join, names) -> join.features(names.split(",", -1)),
            "--prefix", Join::prefix,
            "--key", JoinOptions::key,
            "--table", Join::table,
            "--max-age", JoinOptions::maxAge,
            "--with-later-edits", (join, given) -> Boolean.parseBoolean(given) ? join.withLaterEdits() : join);

    @Option(
            names = "--join",
            paramLabel = "SET",
            description = "Adds a set's features. The options below may follow it.")
    List<String> sets = new ArrayList<>();

    @Option(names = "--labels-of", paramLabel = "SET", description = "Adds a fact set's FORWARD features, as labels.")
    List<String> labels = new ArrayList<>();

    @Option(names = "--features", paramLabel = "A,B", description = "Only these features.")
    List<String> features = new ArrayList<>();

    @Option(names = "--prefix", paramLabel = "TEXT", description = "Goes before their names.")
    List<String> prefixes = new ArrayList<>();

    @Option(
            names = "--key",
            paramLabel = "KEY=COLUMN",
            description = "The spine's column for a column of the set's key.")
    List<String> keys = new ArrayList<>();

    @Option(names = "--table", paramLabel = "TABLE", description = "The feature table, in place of the declared one.")
    List<String> tables = new ArrayList<>();

    @Option(
            names = "--max-age",
            paramLabel = "AGE",
            description = "Older rows are NULL: 30d, 12h, or a number where times are integers.")
    List<String> maxAges = new ArrayList<>();

    @Option(
            names = "--with-later-edits",
            description = "Also takes rows whose updatedAt is after the spine row's time.")
    List<Boolean> laterEdits = new ArrayList<>();

    static boolean has(OptionSpec option) {
        return CHANGES.containsKey(option.longestName()) || begins(option);
    }

    private static boolean begins(OptionSpec option) {
        return List.of("--join", "--labels-of").contains(option.longestName());
    }

    /** The parser keeps each option's values apart, so they are put together again in the order that they were typed. */
    static List<Join> of(List<OptionSpec> typed, Function<String, Pipeline<?, ?, ?>> pipelines) {
        Map<String, Iterator<?>> values = new HashMap<>();
        Deque<Join> joins = new ArrayDeque<>();
        Set<String> applied = new HashSet<>();
        for (OptionSpec option : typed.stream().filter(JoinOptions::has).toList()) {
            String flag = option.longestName();
            String value = String.valueOf(values.computeIfAbsent(
                            flag, unused -> option.<List<?>>getValue().iterator())
                    .next());
            if (begins(option)) {
                joins.add(
                        flag.equals("--join")
                                ? Join.of(pipelines.apply(value))
                                : Join.labelsOf(pipelines.apply(value)));
                applied.clear();
            } else if (joins.isEmpty()) {
                throw Refusal.usage(flag + " applies to the --join or --labels-of before it, and there is none.");
            } else if (!applied.add(flag) && !flag.equals("--key")) {
                throw Refusal.usage(flag + " is given twice for one join.");
            } else {
                joins.add(Objects.requireNonNull(CHANGES.get(flag)).apply(joins.removeLast(), value));
            }
        }
        return List.copyOf(joins);
    }

    private static Join key(Join join, String pair) {
        String[] names = pair.split("=", 2);
        if (names.length < 2) {
            throw Refusal.usage("--key takes the set's column and the spine's, as in --key account=payer.");
        }
        return join.key(names[0], names[1]);
    }

    private static Join maxAge(Join join, String age) {
        try {
            return age.matches("\\d{1,18}") ? join.maxAge(Long.parseLong(age)) : join.maxAge(Values.duration(age));
        } catch (TypeConversionException e) {
            throw Refusal.usage("--max-age: " + e.getMessage());
        }
    }
}
