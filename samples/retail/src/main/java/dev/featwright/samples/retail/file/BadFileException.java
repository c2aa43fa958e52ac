package dev.featwright.samples.retail.file;

/** The file cannot be read as invoice lines. The message says where and why. */
public final class BadFileException extends RuntimeException {

    private static final long serialVersionUID = 1L;

    BadFileException(String message) {
        super(message);
    }

    BadFileException(String message, Throwable cause) {
        super(message, cause);
    }
}
