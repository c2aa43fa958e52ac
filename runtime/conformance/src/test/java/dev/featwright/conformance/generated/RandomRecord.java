package dev.featwright.conformance.generated;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The source of a valid feature set, with a static {@code roundTrip(Jdbi)}. A keyless set fills the source table, so
 * that each component's type is read from a real column too.
 */
final class RandomRecord {

    private static final List<String> NAMES = List.of(
            "key",
            "store",
            "values",
            "in",
            "out",
            "row",
            "order",
            "select",
            "group",
            "table",
            "other",
            "that",
            "time",
            "keys",
            "rows",
            "components",
            "features",
            "handle",
            "jdbi",
            "database",
            "f",
            "s",
            "e",
            "größe",
            "htmlURL",
            "aRatherLongNameThatPushesLinesPastTheirWidth");

    private final Random random;
    private final List<String> names = new ArrayList<>(NAMES);
    private final List<String> declarations = new ArrayList<>();
    private final List<String> values = new ArrayList<>();
    private final StringBuilder methods = new StringBuilder();
    private boolean collaborates;

    private RandomRecord(Random random) {
        this.random = random;
        Collections.shuffle(names, random);
    }

    static String source(String name, Random random) {
        return new RandomRecord(random).source(name);
    }

    private String source(String name) {
        List<Kind> exact = Kind.ONE_COLUMN.stream().filter(Kind::exact).toList();
        List<String> key = Stream.generate(() -> component(pick(exact)))
                .limit(random.nextInt(4))
                .toList();
        component("seed", Kind.ONE_COLUMN.get(0));
        List<String> roles = List.of("", ", updatedAt = \"seed\"", ", eventTime = \"seed\"", ", eventId = \"seed\"");
        String role = key.isEmpty() ? "" : pick(roles);
        int passedThrough = declarations.size();
        for (int i = random.nextInt(6); i > 0; i--) {
            component(pick(Kind.ONE_COLUMN));
        }
        for (int i = 1 + random.nextInt(12); i > 0; i--) {
            feature(pick(random.nextInt(8) == 0 ? Kind.TWO_COLUMNS : Kind.ONE_COLUMN));
        }
        String keyParts = key.stream().map(part -> "it." + part + "()").collect(Collectors.joining(", "));
        return """
                @FeatureSet(key = {%2$s}, source = "rows_of_%1$s"%3$s)
                public record %1$s(%4$s) {

                    @FeatureSet(key = {}, table = "rows_of_%1$s")
                    record %1$sRow(%5$s) {}

                %6$s
                    /** What was computed, what was stored, and what a look-up by key finds. */
                    public static List<List<?>> roundTrip(org.jdbi.v3.core.Jdbi db) {
                        List<Long> numbers = List.of(1L, 2L, 3L, 40L);
                        %1$sRowFeatureDao.on(db).insert(
                                numbers.stream().map(n -> %1$sRowFeatureCompute.compute(new %1$sRow(%7$s))));
                        var computed = numbers.stream().map(n -> %1$sFeatureCompute.compute(new %1$s(%7$s)%8$s)).toList();
                        var pipeline = %1$sFeatureSet.on(db%8$s);
                        pipeline%9$s.run();
                        return List.of(computed, pipeline.dao().stream().toList(), %10$s);
                    }
                }
                """.formatted(
                name,
                key.stream().map(part -> '"' + column(part) + '"').collect(Collectors.joining(", ")),
                role,
                components(passedThrough),
                components(0),
                methods,
                String.join(", ", values),
                collaborates ? ", List.of(5L)" : "",
                key.isEmpty() ? ".write(dev.featwright.runtime.Write.INSERT)" : "",
                key.isEmpty()
                        ? "computed"
                        : "computed.stream().map(it -> pipeline.dao().find(" + keyParts + ").orElseThrow()).toList()");
    }

    private String components(int firstFeature) {
        List<String> all = new ArrayList<>(declarations);
        all.subList(firstFeature, all.size()).replaceAll(declaration -> "@Feature " + declaration);
        return String.join(", ", all);
    }

    private String component(Kind kind) {
        return component(names.remove(0), kind);
    }

    private String component(String name, Kind kind) {
        declarations.add(kind.type() + " " + name);
        values.add("make" + values.size() + "(n)");
        methods.append("private static ").append(kind.method("make" + (values.size() - 1), "long from", "from"));
        return name;
    }

    private void feature(Kind kind) {
        boolean takesOffsets = random.nextInt(10) == 0;
        collaborates |= takesOffsets;
        methods.append("/** ")
                .append("Some words &amp; <b>more</b>. ".repeat(1 + random.nextInt(9)))
                .append("*/\n");
        methods.append("@Feature(version = ").append(random.nextInt(2)).append(") ");
        methods.append(kind.method(
                names.remove(0),
                takesOffsets ? "List<? extends Number> offsets" : "",
                takesOffsets ? "seed + offsets.get(0).longValue()" : "seed"));
    }

    private static String column(String name) {
        return name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", "_").toLowerCase(Locale.ROOT);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
