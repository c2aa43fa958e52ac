package dev.featwright.expressions.catalog;

import java.util.List;
import java.util.Locale;

/**
 * A mistake in a declaration.
 *
 * @param subject where to report it: the name of a field, or an attribute such as {@code windows}
 * @param message what is wrong, and what to do
 * @param details the values that the message quotes, such as the one window or pattern that is at fault
 */
public record Problem(Kind kind, String subject, String message, List<Object> details) {

    /** The catalogue of mistakes. */
    public enum Kind {
        NO_KEY("%s has no key, so its facts belong to no entity. Name one or more columns."),
        NO_FEATURES("%s has no features. Add a measure, or narrow it less."),
        NO_DIRECTION("%s has no direction. Name BACKWARD, FORWARD or both."),
        BAD_NAME("\"%s\" cannot name a table or a column. Use 1 to %d bytes, and no control characters."),
        UNSPELLABLE_NAME("%s has no letter or digit to put in a feature's name. Give it another in the source."),
        NAME_CLASH("%s and %s would both be called %s. Rename one."),
        EMPTY_PIVOT("The pivot %s lists no values. List some, or make it an enum."),
        IDLE_DISTRIBUTION("The distribution %s has no measure to spread, as flags and dates have none. Add a measure."),
        FORBIDDEN_AGGREGATE("The measure %s is of the kind %s, which does not take %s. Choose from %s."),
        FORBIDDEN_OPERATOR("No feature of %s takes the operator %s. Choose from %s."),
        BAD_WINDOW("A window of %d periods is not possible. Use 1 to %,d."),
        REPEATED_WINDOW("The window %d is listed twice. Remove one."),
        MISSING_WINDOW("The operator %s needs a window, and %s has none. List some."),
        FORWARD_NEEDS_DENSE("%s looks FORWARD, and labels only for periods with facts would be biased. Make it dense."),
        HOURS_OF_A_DATE("%s is a date, which has no hours. Use a longer grain, or a column with a time."),
        IDLE_ZONE("%s is not an instant, so the zone %s has no effect. Remove the zone."),
        IDLE_PATTERN("The pattern \"%s\" matches no feature of %s. Their names look like %s."),
        TOO_MANY_FEATURES(
                "%s would have %,d features%s, and the limit is %,d. Narrow it by aggregates, operators, windows, marginals or ratios. %s");

        private final String text;

        Kind(String text) {
            this.text = text;
        }

        Problem at(String subject, Object... arguments) {
            return new Problem(this, subject, String.format(Locale.ROOT, text, arguments), List.of(arguments));
        }
    }
}
