package dev.featwright.delta.internal.read;

import dev.featwright.delta.internal.log.LiveFile;
import dev.featwright.runtime.Cells;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Gives rows the partition values of their file, which only the log has.
 *
 * @param zone that of timestamps without an offset
 */
record Partitions(Optional<ZoneId> zone) {

    private static final Pattern LOCAL_TIME = Pattern.compile("[^ T]+[ T][\\d:.]+");

    /** The protocol takes empty text for NULL, in a column of any type. */
    void fill(Batch batch, int position, TableColumn column, LiveFile file) {
        Vector vector = batch.vector(position);
        Optional<Object> value = file.partition().entrySet().stream()
                .filter(entry -> entry.getKey().equalsIgnoreCase(column.physicalName()))
                .findFirst()
                .map(Map.Entry::getValue)
                .filter(text -> !text.isEmpty())
                .map(text -> vector.type() == ValueType.TEXT ? text : typed(text, column, file));
        for (int row = 0; value.isPresent() && row < batch.size(); row++) {
            if (vector.isNull(0)) {
                Cells.put(batch, row, position, value.get());
            } else {
                vector.copy(row, vector, 0);
            }
        }
    }

    /** The spellings that {@link Cells} does not know. */
    private Object typed(String text, TableColumn column, LiveFile file) {
        String real = text.replaceFirst("(?i)inf(inity)?$", "Infinity");
        return switch (column.column().orElseThrow().type()) {
            case BYTES -> text.getBytes(StandardCharsets.UTF_8);
            case FLOAT -> Float.valueOf(real);
            case DOUBLE -> Double.valueOf(real);
            case BOOLEAN -> Boolean.valueOf(text);
            case INSTANT -> LOCAL_TIME.matcher(text).matches() ? inZone(text, column, file) : text;
            default -> text;
        };
    }

    /** Older writers spell a timestamp in their session's zone, and the log does not say which that was. */
    private Instant inZone(String text, TableColumn column, LiveFile file) {
        String value = file.location() + " is in the partition " + column.name() + " = " + text + ", which ";
        ZoneId writers = zone.orElseThrow(() -> new TransferException(
                value + "has no offset. Give the zone of the session that wrote it with partitionZone(...)."));
        LocalDateTime time = LocalDateTime.parse(text.replace(' ', 'T'));
        List<ZoneOffset> offsets = writers.getRules().getValidOffsets(time);
        if (offsets.size() != 1) {
            throw new TransferException(value + "is skipped or repeated in " + writers + ", as the clocks change. "
                    + "Write the partition again, with a writer that gives an offset.");
        }
        return time.toInstant(offsets.get(0));
    }
}
