package dev.featwright.cli.internal;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An expected failure of the command line's own. Its message names the cause and the remedy. */
public final class Refusal extends RuntimeException {

    public static final int FAILED = 1;
    public static final int WRONG_USAGE = 2;

    private static final long serialVersionUID = 1L;

    private final int exitCode;

    private Refusal(int exitCode, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.exitCode = exitCode;
    }

    /** The arguments are at fault. */
    public static Refusal usage(String message) {
        return new Refusal(WRONG_USAGE, message, null);
    }

    /** Calls a library with the user's values, which it may refuse. */
    public static <T> T ifMisused(Supplier<T> call) {
        try {
            return call.get();
        } catch (IllegalArgumentException e) {
            throw usage(String.valueOf(e.getMessage()));
        }
    }

    public static Refusal failed(String message) {
        return new Refusal(FAILED, message, null);
    }

    public static Refusal failed(String message, Throwable cause) {
        return new Refusal(FAILED, message, cause);
    }

    /** The action is such as "write orders.sql". */
    public static Refusal couldNot(String action, IOException cause) {
        String why = cause instanceof NoSuchFileException
                ? "there is no such folder"
                : cause instanceof AccessDeniedException ? "permission is denied" : cause.toString();
        return failed("Could not " + action + ": " + why + ".", cause);
    }

    public int exitCode() {
        return exitCode;
    }
}
