package dev.featwright.redis.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Vector;
import java.math.BigDecimal;

/** A row's key as the field of a hash. No two keys give the same field, and none gives one of the bucket's own. */
public final class KeyText {

    private KeyText() {}

    public static byte[] of(Batch rows, int row, int keyColumns) {
        String text = part(rows.vector(0), row);
        for (int column = 1; column < keyColumns; column++) {
            text = text + ":" + part(rows.vector(column), row);
        }
        return text.getBytes(UTF_8);
    }

    private static String part(Vector values, int row) {
        return switch (values.type()) {
            case TEXT -> ((String) values.getObject(row)).replace("%", "%25").replace(":", "%3A");
            case DECIMAL ->
                ((BigDecimal) values.getObject(row)).stripTrailingZeros().toPlainString();
            case UUID -> values.getObject(row).toString();
            case BOOLEAN, BYTE, SHORT, INT, LONG, DATE, TIME, DATE_TIME, INSTANT, DURATION ->
                Long.toString(values.getLong(row));
            case FLOAT, DOUBLE, BYTES, FLOAT_ARRAY, DOUBLE_ARRAY ->
                throw new IllegalArgumentException(
                        "A key cannot be a " + values.type().javaName());
        };
    }
}
