package dev.featwright.processor.read.limits;

import dev.featwright.processor.model.Dialect;
import dev.featwright.processor.model.Field;
import java.util.List;

/**
 * A limit that a table passes.
 *
 * @param columns those of the key or the index at fault, or none where it is the whole table
 */
public record Excess(Kind kind, Dialect dialect, int needed, int allowed, List<Field> columns) {

    public enum Kind {
        COLUMNS,
        ROW_BYTES,
        DEFINITION_BYTES,
        INDEXES,
        KEY_COLUMNS,
        KEY_BYTES
    }
}
