package dev.featwright.runtime.facts;

import dev.featwright.expressions.time.Periods;
import dev.featwright.expressions.time.TimeType;
import dev.featwright.runtime.internal.value.Micros;
import dev.featwright.runtime.spi.Aggregation;
import java.time.LocalDate;
import java.time.ZoneOffset;

/** A set's periods, for times of any type. Only instants have a zone: any other time is taken to be in UTC. */
record FactCalendar(Periods periods) implements Aggregation.Calendar {

    @Override
    public long firstMomentOf(long epochDay) {
        return periods.timeType() == TimeType.INSTANT
                ? LocalDate.ofEpochDay(epochDay).atStartOfDay(periods.zone()).toEpochSecond() * Micros.PER_SECOND
                : epochDay * Micros.PER_DAY;
    }

    @Override
    public boolean isZoned() {
        return periods.timeType() == TimeType.INSTANT
                && !periods.zone().normalized().equals(ZoneOffset.UTC);
    }

    @Override
    public long periodAt(long moment) {
        return periods.of(periods.timeType() == TimeType.DATE ? Math.floorDiv(moment, Micros.PER_DAY) : moment);
    }

    @Override
    public long startOf(long period) {
        return periods.start(period);
    }
}
