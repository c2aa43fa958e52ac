package dev.featwright.server;

/** Ends a request with an error. It is expected, so it has no stack trace. */
final class Refusal extends RuntimeException {

    private static final long serialVersionUID = 1L;

    private final Problem problem;

    Refusal(Problem problem, String message) {
        super(message, null, false, false);
        this.problem = problem;
    }

    /** @param limit such as {@code the limit of 1,000 keys} */
    static Refusal tooLarge(String what, String limit) {
        return Problem.TOO_LARGE.because(what + " past " + limit + ". Send it in several requests.");
    }

    Answer answer() {
        return problem.answer(String.valueOf(getMessage()));
    }
}
