package dev.featwright.runtime.internal.merge;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.row.Layout;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The value of the first or the last event. The state column keeps that event's id, so a late event finds its place.
 * Where an id is missing, the order of arrival decides.
 */
final class Pick implements Total {

    private final int column;
    private final int state;
    private final int sign;
    private @Nullable Vector picked;
    private int pickedRow;
    private @Nullable String pickedEvent;

    /** The sign is 1 for the last, and -1 for the first. */
    Pick(int column, int state, int sign) {
        this.column = column;
        this.state = state;
        this.sign = sign;
    }

    @Override
    public int column() {
        return column;
    }

    @Override
    public void clear() {
        picked = null;
        pickedEvent = null;
    }

    @Override
    public void resume(Batch stored, int row) {
        picked = stored.vector(column);
        pickedRow = row;
        boolean hasEvent = state != Layout.NONE && !stored.vector(state).isNull(row);
        pickedEvent = hasEvent ? (String) stored.vector(state).getObject(row) : null;
    }

    @Override
    public void add(Batch rows, int row, Supplier<@Nullable String> event) {
        String id = event.get();
        int order = id == null || pickedEvent == null ? 1 : id.compareTo(pickedEvent);
        if (picked == null || sign * order > 0) {
            picked = rows.vector(column);
            pickedRow = row;
            pickedEvent = id == null ? pickedEvent : id;
        }
    }

    @Override
    public void write(Batch out, int row) {
        if (picked != null) {
            out.vector(column).copy(row, picked, pickedRow);
        }
        if (pickedEvent != null) {
            out.vector(state).setObject(row, pickedEvent);
        }
    }
}
