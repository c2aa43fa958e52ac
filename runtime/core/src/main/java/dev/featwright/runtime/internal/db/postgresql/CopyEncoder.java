package dev.featwright.runtime.internal.db.postgresql;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.db.StoredTable;
import dev.featwright.runtime.internal.value.Micros;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.UUID;
import org.postgresql.copy.CopyIn;
import org.postgresql.core.Oid;
import org.postgresql.util.ByteConverter;

/**
 * Writes the binary format of COPY. The server checks a value's width and not its type, so numbers are written in the
 * width that the catalogue gives for the column, after the planner has checked its type.
 */
final class CopyEncoder {

    private static final byte[] SIGNATURE = {'P', 'G', 'C', 'O', 'P', 'Y', '\n', -1, '\r', '\n', 0};
    private static final int SEND_BYTES = 64 << 10;
    private static final long DAYS_TO_2000 = LocalDate.of(2000, 1, 1).toEpochDay();

    private final ValueType[] types;
    private ByteBuffer out = ByteBuffer.allocate(2 * SEND_BYTES);

    CopyEncoder(Schema schema, StoredTable table) {
        this.types = schema.columns().stream()
                .map(column -> switch (table.column(column.name(), Postgres.SYNTAX)
                        .orElseThrow()
                        .type()) {
                    case "smallint" -> ValueType.SHORT;
                    case "integer" -> ValueType.INT;
                    case "bigint" -> ValueType.LONG;
                    case "double precision" -> ValueType.DOUBLE;
                    default -> column.type();
                })
                .toArray(ValueType[]::new);
    }

    void header() {
        out.put(SIGNATURE).putInt(0).putInt(0);
    }

    void trailer() {
        room(2).putShort((short) -1);
    }

    void row(Batch rows, int row) {
        room(2).putShort((short) types.length);
        for (int column = 0; column < types.length; column++) {
            Vector vector = rows.vector(column);
            if (vector.isNull(row)) {
                room(4).putInt(-1);
            } else {
                cell(types[column], vector, row);
            }
        }
    }

    boolean isFull() {
        return out.position() >= SEND_BYTES;
    }

    void sendTo(CopyIn copy) throws SQLException {
        copy.writeToCopy(out.array(), 0, out.position());
        out.clear();
    }

    private void cell(ValueType type, Vector vector, int row) {
        switch (type) {
            case BOOLEAN -> field(1).put((byte) vector.getLong(row));
            case BYTE, SHORT -> field(2).putShort((short) vector.getLong(row));
            case INT -> field(4).putInt((int) vector.getLong(row));
            case LONG, TIME -> field(8).putLong(vector.getLong(row));
            case FLOAT -> field(4).putFloat((float) vector.getDouble(row));
            case DOUBLE -> field(8).putDouble(vector.getDouble(row));
            case DATE -> field(4).putInt((int) (vector.getLong(row) - DAYS_TO_2000));
            case DATE_TIME, INSTANT -> field(8).putLong(vector.getLong(row) - DAYS_TO_2000 * Micros.PER_DAY);
            // Microseconds, days and months.
            case DURATION -> field(16).putLong(vector.getLong(row)).putInt(0).putInt(0);
            case TEXT -> bytes(((String) vector.getObject(row)).getBytes(StandardCharsets.UTF_8));
            case DECIMAL -> bytes(ByteConverter.numeric((BigDecimal) vector.getObject(row)));
            case BYTES -> bytes((byte[]) vector.getObject(row));
            case UUID -> {
                UUID id = (UUID) vector.getObject(row);
                field(16).putLong(id.getMostSignificantBits()).putLong(id.getLeastSignificantBits());
            }
            case FLOAT_ARRAY -> {
                float[] values = (float[]) vector.getObject(row);
                array(Oid.FLOAT4, Float.BYTES, values.length);
                for (float value : values) {
                    out.putInt(Float.BYTES).putFloat(value);
                }
            }
            case DOUBLE_ARRAY -> {
                double[] values = (double[]) vector.getObject(row);
                array(Oid.FLOAT8, Double.BYTES, values.length);
                for (double value : values) {
                    out.putInt(Double.BYTES).putDouble(value);
                }
            }
        }
    }

    /** One dimension, no NULLs, the elements' type, their number, and the first index. */
    private void array(int elementType, int elementBytes, int length) {
        field(20 + length * (4 + elementBytes))
                .putInt(1)
                .putInt(0)
                .putInt(elementType)
                .putInt(length)
                .putInt(1);
    }

    private void bytes(byte[] value) {
        field(value.length).put(value);
    }

    private ByteBuffer field(int length) {
        return room(4 + length).putInt(length);
    }

    private ByteBuffer room(int bytes) {
        if (out.remaining() < bytes) {
            out = ByteBuffer.allocate(out.position() + bytes + SEND_BYTES).put(out.flip());
        }
        return out;
    }
}
