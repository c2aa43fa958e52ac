package dev.featwright.processor.read.limits;

import dev.featwright.processor.model.ColumnType;
import dev.featwright.processor.model.Field;
import dev.featwright.processor.model.TableModel;

/** PostgreSQL creates a table of any width, and refuses a row that does not fit a page when it comes. */
final class PostgresSizes {

    private static final int HEADER = 24;
    private static final int WIDEST_ALIGNMENT = 8;

    private PostgresSizes() {}

    /** The least that a row without NULLs takes. */
    static int leastRow(TableModel table) {
        int bytes = HEADER;
        for (Field column : table.columns()) {
            bytes = aligned(bytes, alignment(column.type())) + leastSize(column.type());
        }
        return aligned(bytes, WIDEST_ALIGNMENT);
    }

    private static int leastSize(ColumnType type) {
        return switch (type) {
            case BOOLEAN, TEXT, BYTES -> 1;
            case BYTE, SHORT -> 2;
            case DECIMAL -> 3;
            case INT, FLOAT, DATE -> 4;
            case LONG, DOUBLE, TIME, DATE_TIME, INSTANT -> 8;
            case FLOAT_ARRAY, DOUBLE_ARRAY -> 13;
            case UUID, DURATION -> 16;
        };
    }

    private static int alignment(ColumnType type) {
        return switch (type) {
            case DECIMAL, UUID, FLOAT_ARRAY, DOUBLE_ARRAY -> 1;
            default -> Math.min(leastSize(type), WIDEST_ALIGNMENT);
        };
    }

    private static int aligned(int bytes, int alignment) {
        return (bytes + alignment - 1) / alignment * alignment;
    }
}
