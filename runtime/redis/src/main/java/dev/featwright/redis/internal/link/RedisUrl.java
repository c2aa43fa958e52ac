package dev.featwright.redis.internal.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.featwright.runtime.TransferException;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where Redis is, and how to talk to it. No message repeats a part of a URL that it refuses, as that may be a password. */
public record RedisUrl(
        boolean tls,
        @Nullable String user,
        @Nullable String password,
        String host,
        int port,
        int database,
        String namespace,
        Optional<Path> authorities,
        Duration timeout) {

    // java.net.URI finds no host in a name with an underscore, which containers often have.
    private static final Pattern URL = Pattern.compile("(?i)redis(?<tls>s)?://"
            + "(?:(?:(?<user>[^:/?#]*):)?(?<password>[^/?#]*)@)?"
            + "(?:(?<host>[\\w.-]+)|\\[(?<ipv6>[0-9a-f:.]+)])(?::(?<port>\\d{1,5}))?"
            + "(?:/(?<database>\\d{1,9})?)?(?:\\?(?<options>[^#]*))?");
    private static final Pattern TIMEOUT = Pattern.compile("([1-9]\\d{0,5})(m?s)");
    private static final Set<String> OPTIONS = Set.of("namespace", "ca", "timeout");
    private static final String USUAL_NAMESPACE = "featwright";
    private static final int USUAL_PORT = 6379;

    public static RedisUrl parse(String text) {
        Matcher url = URL.matcher(text.strip());
        require(
                url.matches(),
                "must look like redis://user:password@host:6379/0, or start with rediss://. "
                        + "In a password, write / ? # and % as %2F %3F %23 and %25");
        int port = url.group("port") == null ? USUAL_PORT : Integer.parseInt(url.group("port"));
        require(port >= 1 && port <= 65_535, "needs a port from 1 to 65535");
        boolean tls = url.group("tls") != null;
        Map<String, String> options = options(Objects.requireNonNullElse(url.group("options"), ""));
        require(tls || !options.containsKey("ca"), "has the option ca, so it must start with rediss://");
        String namespace = options.getOrDefault("namespace", USUAL_NAMESPACE);
        require(namespace.matches("[\\w.-]+"), "needs a namespace of letters, digits, dots, dashes and underscores");
        return new RedisUrl(
                tls,
                credential(url.group("user")),
                credential(url.group("password")),
                Objects.requireNonNullElse(url.group("host"), url.group("ipv6")).toLowerCase(Locale.ROOT),
                port,
                url.group("database") == null ? 0 : Integer.parseInt(url.group("database")),
                namespace,
                Optional.ofNullable(options.get("ca")).map(Path::of),
                timeout(options.getOrDefault("timeout", "5s")));
    }

    private static Map<String, String> options(String query) {
        Map<String, String> options = new HashMap<>();
        for (String option : query.isEmpty() ? new String[0] : query.split("&", -1)) {
            String[] parts = option.split("=", 2);
            require(
                    parts.length == 2 && OPTIONS.contains(parts[0]) && options.put(parts[0], decode(parts[1])) == null,
                    "takes the options namespace, ca and timeout, each once, as in ?namespace=staging&timeout=2s");
        }
        return options;
    }

    private static Duration timeout(String text) {
        Matcher timeout = TIMEOUT.matcher(text);
        require(timeout.matches(), "needs a timeout such as 200ms or 5s");
        return Duration.of(
                Long.parseLong(timeout.group(1)),
                timeout.group(2).equals("s") ? ChronoUnit.SECONDS : ChronoUnit.MILLIS);
    }

    private static @Nullable String credential(@Nullable String text) {
        return text == null || text.isEmpty() ? null : decode(text);
    }

    private static String decode(String text) {
        require(!Pattern.compile("%(?!\\p{XDigit}{2})").matcher(text).find(), "has a % that must be written as %25");
        return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
    }

    private static void require(boolean met, String demand) {
        if (!met) {
            throw new TransferException("The URL of Redis " + demand + ".");
        }
    }

    /** Only what says where the rows are, so that a new password or timeout makes no new target. */
    @Override
    public String toString() {
        return (tls ? "rediss://" : "redis://")
                + (host.contains(":") ? "[" + host + "]" : host) + ":" + port
                + (database == 0 ? "" : "/" + database)
                + (namespace.equals(USUAL_NAMESPACE) ? "" : "?namespace=" + namespace);
    }
}
