package dev.featwright.warehouses;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URLEncoder;
import java.sql.SQLException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A driver's connection properties, whose names ignore case. Immutable. */
final class Settings {

    static final Settings NONE = new Settings(new TreeMap<>(String.CASE_INSENSITIVE_ORDER));

    private static final Pattern NAME = Pattern.compile("[A-Za-z][\\w.:-]*");
    private static final Pattern SECRET =
            Pattern.compile("(?i).*(password|passcode|pwd|secret|token|jwt|logdata|base64|key|credentials?(source)?)"
                    + "|http\\.(header|cookie)\\..*");
    private static final int DEEPEST_CAUSE = 16;

    private final NavigableMap<String, String> values;

    private Settings(NavigableMap<String, String> values) {
        this.values = Collections.unmodifiableNavigableMap(values);
    }

    Settings with(String name, String value) {
        Require.form(name, NAME, "A property's name has only letters, digits and _ . : -");
        NavigableMap<String, String> changed = new TreeMap<>(values);
        changed.remove(name);
        changed.put(name, Objects.requireNonNull(value, () -> "The value for " + name + " is null."));
        return new Settings(changed);
    }

    Optional<String> get(String name) {
        return Optional.ofNullable(values.get(name));
    }

    NavigableMap<String, String> all() {
        return values;
    }

    Properties properties() {
        Properties properties = new Properties();
        properties.putAll(values);
        return properties;
    }

    Settings only(Predicate<String> names) {
        NavigableMap<String, String> kept = new TreeMap<>(values);
        kept.keySet().removeIf(names.negate());
        return new Settings(kept);
    }

    /** {@code /value} for each of these that is set. */
    String asPath(String... names) {
        return Stream.of(names)
                .flatMap(name -> get(name).stream())
                .map("/"::concat)
                .collect(joining());
    }

    /** {@code ;name=value} for each. */
    String asUrlSuffix() {
        return values.entrySet().stream()
                .map(entry -> ";" + entry.getKey() + "=" + encode(entry.getValue()))
                .collect(joining());
    }

    /** No driver takes a plus for a space. */
    private static String encode(String value) {
        return URLEncoder.encode(value, UTF_8).replace("+", "%20");
    }

    /** A copy of a failure to connect and of its causes, in which drivers repeat their URL or a value. */
    SQLException withoutSecrets(Throwable failure) {
        List<String> secrets = values.keySet().stream()
                .filter(SECRET.asMatchPredicate())
                .map(values::get)
                .flatMap(secret -> Stream.of(secret, encode(secret)))
                .filter(secret -> !secret.isEmpty())
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
        return copy(failure, secrets, DEEPEST_CAUSE);
    }

    private static SQLException copy(Throwable failure, List<String> secrets, int depth) {
        SQLException original = failure instanceof SQLException known ? known : new SQLException(failure.toString());
        String message = String.valueOf(original.getMessage());
        for (String secret : secrets) {
            message = message.replace(secret, "***");
        }
        Throwable cause = failure.getCause();
        SQLException copy = new SQLException(
                message,
                original.getSQLState(),
                original.getErrorCode(),
                cause == null || depth == 0 ? null : copy(cause, secrets, depth - 1));
        copy.setStackTrace(failure.getStackTrace());
        return copy;
    }
}
