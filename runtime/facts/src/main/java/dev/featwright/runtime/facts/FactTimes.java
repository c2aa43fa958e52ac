package dev.featwright.runtime.facts;

import dev.featwright.expressions.time.Periods;
import dev.featwright.expressions.time.TimeType;
import dev.featwright.runtime.internal.value.Micros;
import dev.featwright.runtime.internal.value.UnfitValue;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;

/** Brings the times that users give to the form in which facts are held. */
final class FactTimes {

    private FactTimes() {}

    /**
     * A time, held as its type says.
     *
     * @throws IllegalArgumentException if it is of another kind, or outside the years 1 to 9999
     */
    static long held(Temporal time, TimeType type) {
        try {
            if (type == TimeType.DATE && time instanceof LocalDate date) {
                return Micros.epochDay(date);
            } else if (type == TimeType.DATE_TIME && time instanceof LocalDateTime local) {
                return Micros.of(local);
            } else if (type == TimeType.INSTANT && time.isSupported(ChronoField.INSTANT_SECONDS)) {
                return Micros.of(Instant.from(time));
            }
        } catch (UnfitValue e) {
            throw new IllegalArgumentException("The time does not fit: " + e.getMessage() + ".", e);
        }
        String wanted = switch (type) {
            case DATE -> "a LocalDate";
            case DATE_TIME -> "a LocalDateTime";
            case INSTANT -> "an Instant";
        };
        throw new IllegalArgumentException("The time " + time + " must be " + wanted + ", as the time of a fact is.");
    }

    /** The same, where a date stands for the last moment of its day in the set's zone. */
    static long lastMomentOf(Temporal time, Periods periods) {
        if (!(time instanceof LocalDate day) || periods.timeType() == TimeType.DATE) {
            return held(time, periods.timeType());
        }
        Temporal next = periods.timeType() == TimeType.INSTANT
                ? day.plusDays(1).atStartOfDay(periods.zone())
                : day.plusDays(1).atStartOfDay();
        return held(next.minus(1, ChronoUnit.MICROS), periods.timeType());
    }
}
