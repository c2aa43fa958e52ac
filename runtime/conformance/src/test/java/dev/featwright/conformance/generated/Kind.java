package dev.featwright.conformance.generated;

import java.util.List;

/**
 * A Java type that makes columns.
 *
 * @param expression a value of it that depends on the {@code long} {@code n}
 * @param exact whether it can be part of a key
 */
record Kind(String type, String expression, boolean exact) {

    static final String IMPORTS = """
            import dev.featwright.*;
            import java.math.*;
            import java.time.*;
            import java.util.*;
            import org.jspecify.annotations.Nullable;
            """;

    static final String TYPES = """
            package made;
            public final class Types {
                private Types() {}
                public enum Colour { RED, GREEN, BLUE }
                public record Id(long value) {}
                public record Label(Id id) {}
                public record Range(int low, double high) {}
            }
            """;

    static final List<Kind> ONE_COLUMN = List.of(
            new Kind("long", "n", true),
            new Kind("int", "(int) n", true),
            new Kind("short", "(short) n", true),
            new Kind("byte", "(byte) n", false),
            new Kind("boolean", "n % 2 == 0", false),
            new Kind("char", "(char) ('a' + n % 26)", false),
            new Kind("float", "n / 4f", false),
            new Kind("double", "n / 7.0", false),
            new Kind("@Nullable Integer", "n % 3 == 0 ? null : Integer.valueOf((int) n)", false),
            new Kind("@Nullable Double", "n % 3 == 1 ? null : Double.valueOf(n / 3.0)", false),
            new Kind("String", "\"it's \" + n", true),
            new Kind("Types.Colour", "Types.Colour.values()[(int) (n % 3)]", false),
            new Kind("BigDecimal", "BigDecimal.valueOf(n, 2)", true),
            new Kind("BigInteger", "BigInteger.valueOf(n).shiftLeft(70)", false),
            new Kind("UUID", "new UUID(n, -n)", true),
            new Kind("byte[]", "new byte[] {0, (byte) n}", false),
            new Kind("float[]", "new float[] {n, 0.5f}", false),
            new Kind("double[]", "new double[] {n / 3.0}", false),
            new Kind("LocalDate", "LocalDate.ofEpochDay(n)", true),
            new Kind("LocalTime", "LocalTime.ofSecondOfDay(n)", true),
            new Kind("LocalDateTime", "LocalDateTime.of(2024, 2, 29, 0, 0).plusMinutes(n)", true),
            new Kind("Instant", "Instant.ofEpochMilli(n * 1_000_003)", true),
            new Kind("OffsetDateTime", "Instant.ofEpochSecond(n).atOffset(ZoneOffset.ofHours(2))", false),
            new Kind("Duration", "Duration.ofMillis(n)", false),
            new Kind("Types.Id", "new Types.Id(n)", true),
            new Kind("Types.Label", "new Types.Label(new Types.Id(n))", true),
            new Kind("Optional<Long>", "Optional.of(n).filter(it -> it % 2 == 0)", false),
            new Kind("Optional<Types.Id>", "Optional.of(n).filter(it -> it % 2 == 1).map(Types.Id::new)", false),
            new Kind("Optional<float[]>", "Optional.of(new float[] {n})", false));

    static final List<Kind> TWO_COLUMNS = List.of(
            new Kind("Types.Range", "new Types.Range((int) n, n * 1.5)", false),
            new Kind("Optional<Types.Range>", "Optional.of(new Types.Range(1, n)).filter(it -> n % 2 == 0)", false));

    /** A method that computes a value from the expression {@code seed}. */
    String method(String name, String parameters, String seed) {
        return "%s %s(%s) { long n = %s; return %s; }\n".formatted(type, name, parameters, seed, expression);
    }
}
