package dev.featwright.expressions.time;

import java.time.temporal.ChronoUnit;

/** The length of a period, as so many of a unit that is counted from the start of 1970. */
public enum Grain {
    HOUR(Unit.HOUR, 1, 0),
    DAY(Unit.DAY, 1, 0),
    /** From Monday to Sunday. 1970 began on a Thursday. */
    WEEK(Unit.DAY, 7, 3),
    MONTH(Unit.MONTH, 1, 0),
    QUARTER(Unit.MONTH, 3, 0),
    YEAR(Unit.MONTH, 12, 0);

    /** What a back end must be able to count. */
    public enum Unit {
        HOUR,
        DAY,
        MONTH
    }

    /** Over a century of hours. More comes from a mistyped date, and would exhaust the heap. */
    private static final int MOST_DENSE_PERIODS = 1_000_000;

    /** More comes from a stand-in such as 9999-12-31, which would also end every label's window. */
    private static final int MOST_DENSE_YEARS = 500;

    private final Unit unit;
    private final int length;
    private final int lead;

    Grain(Unit unit, int length, int lead) {
        this.unit = unit;
        this.length = length;
        this.lead = lead;
    }

    public Unit unit() {
        return unit;
    }

    public int length() {
        return length;
    }

    /** How many periods one entity of a dense set may span. */
    public long mostDensePeriods() {
        return Math.min(MOST_DENSE_PERIODS, (long) (MOST_DENSE_YEARS * periodsPerYear()));
    }

    /** Of the Gregorian calendar, on average. */
    private double periodsPerYear() {
        double days = ChronoUnit.YEARS.getDuration().toSeconds() / (double) Periods.SECONDS_PER_DAY;
        double units = switch (unit) {
            case HOUR -> 24 * days;
            case DAY -> days;
            case MONTH -> 12;
        };
        return units / length;
    }

    /** How many units before 1970 period 0 starts. */
    public int lead() {
        return lead;
    }
}
