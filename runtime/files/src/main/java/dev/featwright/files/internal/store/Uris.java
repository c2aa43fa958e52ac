package dev.featwright.files.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.featwright.runtime.TransferException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes URIs apart without {@link URI#getHost()}, which is null for a name with an underscore. */
public final class Uris {

    /** The scheme, the authority, the path, and the query with its question mark. */
    private static final Pattern PARTS = Pattern.compile("(?s)([^:]*):(?://([^/?]*))?([^?]*)(.*)");

    private static final Pattern HOST_AND_PORT = Pattern.compile("(\\[[^]]*]|[^:]*)(:\\d{1,5})?");
    private static final Pattern ILLEGAL = Pattern.compile("%(?!\\p{XDigit}{2})|[^!-~]+|[\"<>\\\\^`{|}]");

    private Uris() {}

    /** The scheme and the authority, in lower case: {@code s3://lake}. */
    static String root(String location) {
        Matcher parts = parts(location);
        return (parts.group(1) + "://" + Objects.requireNonNullElse(parts.group(2), "")).toLowerCase(Locale.ROOT);
    }

    /** Gives ASCII, and keeps the escapes that are there. {@link URI#toASCIIString} would also compose accents. */
    public static URI lenient(String location) {
        try {
            return new URI(ILLEGAL.matcher(location).replaceAll(illegal -> escape(illegal.group())));
        } catch (URISyntaxException e) {
            // The exception's own message repeats the URI, which may hold a password.
            throw new TransferException(
                    "The " + parts(location).group(1) + ": location is not a URI: " + e.getReason() + ".");
        }
    }

    /** Takes each character of the path as it stands. */
    public static URI literal(String location) {
        Matcher parts = parts(location);
        return lenient(location.substring(0, parts.start(3)) + escape(parts.group(3)) + parts.group(4));
    }

    public static URI withPath(URI uri, String path) {
        String query = uri.getRawQuery() == null ? "" : "?" + uri.getRawQuery();
        return URI.create(uri.getScheme() + "://" + uri.getRawAuthority() + escape(path) + query);
    }

    /** Without the slash that may end a folder's. */
    static String path(URI uri) {
        String path = Objects.requireNonNullElse(uri.getPath(), "");
        return path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
    }

    public static String name(URI uri, String authority) {
        return uri.getScheme().toLowerCase(Locale.ROOT) + "://" + authority + path(uri);
    }

    /** Still escaped, and empty if there is none. */
    public static String userInfo(URI uri) {
        String authority = Objects.requireNonNullElse(uri.getRawAuthority(), "");
        return authority.substring(0, Math.max(0, authority.lastIndexOf('@')));
    }

    public static String hostAndPort(URI uri) {
        String authority = Objects.requireNonNullElse(uri.getRawAuthority(), "");
        String host = authority.substring(authority.lastIndexOf('@') + 1);
        // A slash in a password ends the authority early, and the rest of the password would pass for a path.
        if (!HOST_AND_PORT.matcher(host).matches()) {
            throw new TransferException("The " + uri.getScheme() + ": location has a port that is not a number. "
                    + "In a password, write / as %2F, ? as %3F and # as %23.");
        }
        return host;
    }

    private static String escape(String path) {
        return URLEncoder.encode(path, UTF_8).replace("+", "%20").replace("%2F", "/");
    }

    private static Matcher parts(String location) {
        Matcher parts = PARTS.matcher(location);
        if (!parts.matches()) {
            throw new TransferException("The location has no scheme, such as s3://.");
        }
        return parts;
    }
}
