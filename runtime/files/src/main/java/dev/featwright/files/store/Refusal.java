package dev.featwright.files.store;

import dev.featwright.runtime.internal.Causes;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A request to a server has failed. It has no cause, since a client's own exceptions repeat URLs and headers. */
public final class Refusal extends IOException {

    private static final long serialVersionUID = 1L;

    private static final int CHANGED = 412;

    private static final Pattern SECRET = Pattern.compile("(?<=://)[^\\s/]*@|\\?[^\\s=]*=\\S*");

    private final int status;
    private final Duration retryAfter;

    private Refusal(int status, String reason) {
        this(status, reason, Duration.ZERO);
    }

    private Refusal(int status, String reason, Duration retryAfter) {
        super(SECRET.matcher(reason).replaceAll(""));
        this.status = status;
        this.retryAfter = retryAfter;
    }

    /** For an answer, with the server's word for the failure, such as {@code NoSuchBucket}. */
    public static Refusal of(int status, @Nullable String code) {
        String answer = "HTTP " + status + (code == null || code.isBlank() ? "" : ", " + firstLine(code));
        return switch (status) {
            case CHANGED -> changed();
            case 401, 403 ->
                new Refusal(status, "access is denied (" + answer + "). Check the credentials and their rights");
            default -> new Refusal(status, "the server answered " + answer);
        };
    }

    /** For a failure without an answer, such as a lost connection or a lack of credentials. */
    public static Refusal of(Throwable failure) {
        String reasons = Causes.of(failure).stream()
                .map(Refusal::reason)
                .reduce((outer, inner) -> outer.contains(inner) ? outer : outer + ": " + inner)
                .orElseThrow();
        return new Refusal(0, reasons);
    }

    /** For a file that no longer has the stamp that it was listed with. */
    public static Refusal changed() {
        return new Refusal(CHANGED, "it changed while it was read. Run again when it is complete");
    }

    /** For a download that gave another number of bytes than the file has. */
    public static Refusal cutOff(long received, long size) {
        return new Refusal(0, "the download was cut off after " + received + " of " + size + " bytes. Run again");
    }

    Refusal retryAfter(Duration wait) {
        return new Refusal(status, String.valueOf(getMessage()), wait);
    }

    /** How long the server has asked to be left alone. */
    Duration retryAfter() {
        return retryAfter;
    }

    boolean isDenied() {
        return status == 401 || status == 403;
    }

    boolean isMissing() {
        return status == 404 || status == 410;
    }

    boolean mayPass() {
        return status == 0 || status == 408 || status == 429 || status >= 500;
    }

    private static String reason(Throwable failure) {
        String message = firstLine(Objects.requireNonNullElse(failure.getMessage(), ""));
        // The message of UnknownHostException, for one, is nothing but a name.
        return message.contains(" ") ? message : (failure.getClass().getSimpleName() + " " + message).strip();
    }

    private static String firstLine(String text) {
        return text.lines().findFirst().orElse("").replaceFirst("[.\\s]+$", "");
    }
}
