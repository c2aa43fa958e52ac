package dev.featwright.cli.internal.db;

import java.io.File;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the file in a SQLite URL. */
final class SqliteFiles {

    private static final Pattern PATH = Pattern.compile("(?is)jdbc:sqlite:(?!:|file:)([^?]+)(\\?.*)?");
    private static final Pattern URI =
            Pattern.compile("(?s)(?i:jdbc:sqlite:)file:(?://(?:localhost)?(?=/))?(?!:memory:)([^?#]+)(.*)");
    private static final Pattern IN_MEMORY = Pattern.compile("[?&](mode=memory|vfs=memdb)");

    private SqliteFiles() {}

    /** Empty for memory, a resource and other databases. */
    static Optional<File> namedBy(String url) {
        Matcher path = PATH.matcher(url);
        if (path.matches()) {
            return Optional.of(new File(path.group(1)));
        }
        Matcher uri = URI.matcher(url);
        if (!uri.matches() || IN_MEMORY.matcher(uri.group(2)).find()) {
            return Optional.empty();
        }
        // To SQLite, a plus and a percent sign that starts no escape stand for themselves.
        String escaped = uri.group(1).replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B");
        return Optional.of(new File(URLDecoder.decode(escaped, StandardCharsets.UTF_8)));
    }
}
