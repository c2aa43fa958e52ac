package dev.featwright.processor.read.query;

import java.util.Optional;

/**
 * Something that a dialect certainly refuses in a source.
 *
 * @param detail the words that complete the message
 */
public record Flaw(Kind kind, String detail) {

    public enum Kind {
        SYNTAX,
        NOT_A_QUERY,
        SEVERAL_STATEMENTS,
        WRITES,
        PARAMETER
    }

    Optional<Flaw> found() {
        return Optional.of(this);
    }
}
