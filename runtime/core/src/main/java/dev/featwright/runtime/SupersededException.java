package dev.featwright.runtime;

/**
 * A run was refused, because another version of the record has run on the table since this one last did. That is to be
 * expected of the older instances in a rolling deployment. {@link OnChange#REVERT} takes the table back.
 */
public final class SupersededException extends FeatwrightException {

    private static final long serialVersionUID = 1L;

    /** For the runtime. */
    public SupersededException(String message, RunReport report) {
        super(message, Stage.PLAN, report, null);
    }
}
