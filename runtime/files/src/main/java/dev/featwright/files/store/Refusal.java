package dev.featwright.files.store;

import dev.featwright.runtime.internal.Causes;
import java.io.IOException;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A request to a server has failed. It has no cause, since a client's own exceptions repeat URLs and headers. */
public final class Refusal extends IOException {

    private static final long serialVersionUID = 1L;

    private static final int CHANGED = 412;

    private static final Pattern SECRET = Pattern.compile("(?<=://)[^\\s/]*@|\\?[^\\s=]*=\\S*");

    private final int status;

    private Refusal(int status, String reason) {
        super(SECRET.matcher(reason).replaceAll(""));
        this.status = status;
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

    public static Refusal changed() {
        return new Refusal(CHANGED, "it changed while it was read. Run again when it is complete");
    }

    public static Refusal cutOff(long received, long size) {
        return new Refusal(0, "the download was cut off after " + received + " of " + size + " bytes. Run again");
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
