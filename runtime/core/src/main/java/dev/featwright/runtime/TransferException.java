package dev.featwright.runtime;

import org.jspecify.annotations.Nullable;

/** A {@link Source} or a {@link Target} cannot do its work. The message names the place, the cause and the remedy. */
public final class TransferException extends RuntimeException {

    private static final long serialVersionUID = 1L;

    /** The message must hold no password, since it is logged and stored. */
    public TransferException(String message) {
        super(message);
    }

    /** The same, with what the client library threw. */
    public TransferException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
