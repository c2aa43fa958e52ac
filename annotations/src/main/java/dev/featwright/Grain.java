package dev.featwright;

/** The length of a {@link FactSet}'s periods. They follow the calendar, so one without facts keeps its place in a window. */
public enum Grain {
    /** The hour that daylight saving repeats is two periods. */
    HOUR,
    /** From midnight to midnight. */
    DAY,
    /** From Monday to Sunday. */
    WEEK,
    /** A calendar month. */
    MONTH,
    /** Three months, from January, April, July or October. */
    QUARTER,
    /** A calendar year. */
    YEAR
}
