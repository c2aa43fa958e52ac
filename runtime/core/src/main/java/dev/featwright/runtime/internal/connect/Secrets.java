package dev.featwright.runtime.internal.connect;

import java.sql.SQLException;
import java.util.regex.Pattern;

/** Takes passwords out of errors. Drivers and pools repeat a URL that they cannot use, or a part of it. */
public final class Secrets {

    /** A password may hold spaces, so it ends only with the next property or the line. */
    private static final Pattern PROPERTY =
            Pattern.compile("(?i)((?:password|passwd|pwd|secret|token)\\w*\\s*=).*?(?=&\\w+=|$)", Pattern.MULTILINE);

    /** A URL up to its last {@code @}, as its password may hold any character. Digits and a slash are a port. */
    private static final String URL = "[^\\s'\"]*//[^\\s/:]+:(?!\\d+/).*";

    /**
     * {@code user:password@host}, or what is left of it, but not {@code 'user'@'host'}. What is no URL is tried once for
     * each word, or a long one would take quadratic time.
     */
    private static final Pattern USER_INFO = Pattern.compile(
            "(?:(?<![^\\s'\"])" + URL + "|(?<!\\S)(['\"/]*?)(?:" + URL + "|[^\\s'\"/]\\S*))@(?!(?<='@)')");

    /** A connection string's password, or a URL's. */
    private static final Pattern LOGIN =
            Pattern.compile("(?i)(?:password|passwd|pwd)=(?!\\*\\*\\*)|//[^\\s/:]*:\\S{1,200}@");

    private static final int DEEPEST_CAUSE = 16;

    private Secrets() {}

    public static String redact(String text) {
        return USER_INFO.matcher(PROPERTY.matcher(text).replaceAll("$1***")).replaceAll("$1***@");
    }

    public static boolean hasLogin(String text) {
        return LOGIN.matcher(text).find();
    }

    /** For text that is seldom about a connection, and in which an e-mail address or a token's name must stay. */
    public static String redactIfLogin(String text) {
        return hasLogin(text) ? redact(text) : text;
    }

    /** The error itself where it is clean, and otherwise a copy with the same stack trace. */
    public static Throwable redact(Throwable error) {
        return redact(error, 0);
    }

    @SuppressWarnings("ReferenceEquality")
    private static Throwable redact(Throwable error, int depth) {
        Throwable cause =
                error.getCause() == null || depth == DEEPEST_CAUSE ? null : redact(error.getCause(), depth + 1);
        String message = String.valueOf(error.getMessage());
        SQLException original = error instanceof SQLException failure ? failure : new SQLException();
        boolean hasOthers = error.getSuppressed().length > 0 || original.getNextException() != null;
        if (redact(message).equals(message) && cause == error.getCause() && !hasOthers) {
            return error;
        }
        SQLException copy = new SQLException(redact(message), original.getSQLState(), original.getErrorCode(), cause);
        copy.setStackTrace(error.getStackTrace());
        return copy;
    }
}
