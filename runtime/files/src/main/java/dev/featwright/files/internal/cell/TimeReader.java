package dev.featwright.files.internal.cell;

import dev.featwright.files.internal.text.Cell;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.value.Literals;
import dev.featwright.runtime.internal.value.Micros;
import dev.featwright.runtime.internal.value.UnfitValue;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads dates and times, and moves them between the local zone and UTC. */
final class TimeReader implements ColumnReader {

    private static final long FIRST = Micros.of(LocalDate.of(1, 1, 1).atStartOfDay());
    private static final long LAST = Micros.of(LocalDate.of(9999, 12, 31).atTime(LocalTime.MAX));

    private final Missing missing;
    private final DateSpelling date;
    private final Convention convention;
    private final @Nullable ZoneId zone;
    private final ValueType type;

    TimeReader(ColumnContext context, ReadOptions options) {
        this.missing = new Missing(options);
        this.date = new DateSpelling(options);
        this.convention = new Convention(date, context);
        this.zone = options.zone();
        this.type = context.column().type();
    }

    @Override
    public void note(Cell cell) {
        if (type.isDated() && !missing.asValue(cell)) {
            convention.note(cell);
        }
    }

    @Override
    public void forget() {
        convention.forget();
    }

    @Override
    public void read(Cell cell, Vector vector, int row) {
        if (missing.asValue(cell)) {
            return;
        }
        if (!(type.isDated() ? convention.read(cell) : date.scanTime(cell))) {
            throw ColumnReader.unfit(cell, type, advice(cell.stripped()));
        }
        vector.setLong(row, type.isDated() ? dated(cell) : date.timeOfDay());
    }

    private static String advice(String text) {
        if (text.matches("\\d{9,10}(\\.\\d+)?")) {
            return ". For seconds since 1970, give datePattern(\"epoch-seconds\")";
        }
        if (text.matches("-?\\d{11,12}")) {
            return ". If it is milliseconds since 1970, give datePattern(\"epoch-millis\")";
        }
        return text.matches("\\d{5}([.,]\\d+)?")
                ? ". If it is a spreadsheet's count of days, format the column as dates and save it again"
                : ". If it is one, give its spelling with datePattern(...)";
    }

    private long dated(Cell cell) {
        long micros = type == ValueType.INSTANT ? utc(cell) : local();
        if (micros < FIRST || micros > LAST) {
            throw ColumnReader.unfit(cell, type, ": it is outside the years 1 to 9999");
        }
        if (type != ValueType.DATE) {
            return micros;
        }
        if (micros % Micros.PER_DAY != 0) {
            throw ColumnReader.unfit(cell, type, ": its time of day would be lost");
        }
        return micros / Micros.PER_DAY;
    }

    private long utc(Cell cell) {
        if (date.hasOffset()) {
            return date.localMicros() - date.offsetMicros();
        }
        if (zone == null) {
            return date.localMicros();
        }
        List<ZoneOffset> offsets = zone.getRules().getValidOffsets(Micros.toDateTime(date.localMicros()));
        if (offsets.size() != 1) {
            throw new UnfitValue(Literals.of(cell.stripped()) + (offsets.isEmpty() ? " never occurs" : " occurs twice")
                    + " in " + zone + ", where the clocks change. Write it with its offset");
        }
        return date.localMicros() - offsets.get(0).getTotalSeconds() * Micros.PER_SECOND;
    }

    private long local() {
        if (!date.hasOffset()) {
            return date.localMicros();
        }
        long utc = date.localMicros() - date.offsetMicros();
        return zone == null
                ? utc
                : utc + zone.getRules().getOffset(Micros.toInstant(utc)).getTotalSeconds() * Micros.PER_SECOND;
    }
}
