package dev.featwright.runtime.internal.remote;

import dev.featwright.runtime.Cells;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.db.SqlKind;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the type of a query's column: the first that its declared type suggests and that takes every value. In SQLite
 * any column may hold anything, and elsewhere a date may be "infinity".
 */
public final class SqlColumn {

    private static final int MOST_KEPT = 1024;
    private static final int LONGEST_KEPT = 40;

    private final String label;
    private final int index;
    private final List<ValueType> declared;
    private final boolean dynamic;
    private final boolean isInteger;
    private final boolean isBitString;
    /** A cell of each type that has taken every value so far. */
    private final List<Batch> candidates = new ArrayList<>();

    private final Set<Object> taken = new HashSet<>();
    private long least = Long.MAX_VALUE;
    private long greatest = Long.MIN_VALUE;
    private boolean hasValues;
    private boolean hasOffsets;
    private int wholeDigits = 1;
    private int scale;

    SqlColumn(ResultSetMetaData columns, int index, Optional<SqlKind> kind) throws SQLException {
        this.label = columns.getColumnLabel(index);
        this.index = index;
        this.dynamic = kind.equals(Optional.of(SqlKind.ANY));
        this.isInteger = kind.equals(Optional.of(SqlKind.INTEGER));
        this.isBitString = columns.getColumnTypeName(index).equalsIgnoreCase("bit") && columns.getPrecision(index) > 1;
        this.declared = isBitString && !dynamic
                ? SqlTypes.ofBitString(isInteger)
                : kind.equals(Optional.of(SqlKind.INTERVAL))
                        ? List.of(ValueType.DURATION)
                        : SqlTypes.suggestedBy(columns, index, dynamic);
        Stream.of(declared, dynamic ? SqlTypes.OF_ANY_VALUE : List.of(ValueType.TEXT))
                .flatMap(List::stream)
                .distinct()
                .forEach(type -> candidates.add(cellOf(type)));
    }

    /** Drivers move times between zones and hide zero dates, so those are taken as the database spells them. */
    private @Nullable Object read(ResultSet row) throws SQLException {
        ValueType type = declared.isEmpty() ? ValueType.TEXT : declared.get(0);
        if (dynamic) {
            Object value = row.getObject(index);
            return value instanceof Integer small ? Long.valueOf(small.longValue()) : value;
        } else if (isInteger) {
            return readInteger(row);
        }
        return switch (type) {
            case BYTES -> row.getObject(index) instanceof byte[] bytes ? bytes : row.getBytes(index);
            case FLOAT, DOUBLE -> row.getObject(index);
            case FLOAT_ARRAY, DOUBLE_ARRAY -> {
                java.sql.Array array = row.getArray(index);
                yield array == null ? null : array.getArray();
            }
            // Days have a fixed length, so only what else an interval has can keep it from being a Duration.
            case DURATION -> {
                String text = row.getString(index);
                yield text == null ? null : text.replaceFirst("^-?\\d+ days?( [+-]?|$)", "0");
            }
            default -> row.getString(index);
        };
    }

    /** As text, MySQL's driver makes a YEAR a date, and each driver spells a BIT in its own way. */
    private @Nullable Object readInteger(ResultSet row) throws SQLException {
        if (isBitString) {
            byte[] bits = row.getBytes(index);
            return bits == null ? null : new BigDecimal(new BigInteger(1, bits));
        }
        long value = row.getLong(index);
        return row.wasNull() ? null : value;
    }

    void narrow(ResultSet row) throws SQLException {
        Object value = read(row);
        if (value != null) {
            admit(value);
        }
    }

    public void admit(Object value) {
        if (!isTaken(value)) {
            hasValues = true;
            candidates.removeIf(candidate -> !takes(candidate, value));
            remember(value);
        }
    }

    /** Whether every candidate is known to take it. Trying each costs more than reading the row. */
    private boolean isTaken(Object value) {
        return value instanceof Long whole ? whole >= least && whole <= greatest : taken.contains(value);
    }

    /** A type that is no time takes every int between two that it takes. */
    private void remember(Object value) {
        if (value instanceof Long whole) {
            if (whole == whole.intValue() && declared.stream().noneMatch(ValueType::isTemporal)) {
                least = Math.min(least, whole);
                greatest = Math.max(greatest, whole);
            }
        } else if (value instanceof String text && text.length() <= LONGEST_KEPT && taken.size() < MOST_KEPT) {
            taken.add(text);
        }
    }

    public Column result() {
        if (candidates.isEmpty()) {
            throw new Failure(
                    Stage.INSPECT,
                    "No Java type takes every value of the column \"" + label
                            + "\", which mixes binary and other values. Cast it in a query, or leave it out.");
        }
        ValueType type =
                hasValues || !declared.isEmpty() ? candidates.get(0).vector(0).type() : ValueType.TEXT;
        return type == ValueType.DECIMAL
                ? Column.decimal(label, wholeDigits + scale, scale)
                : Column.of(label, type == ValueType.DATE_TIME && hasOffsets ? ValueType.INSTANT : type);
    }

    /** Any column can be read as text, as the database spells it. */
    public static Object spelledFor(ValueType type, Object value) {
        return type == ValueType.TEXT && !(value instanceof byte[]) ? value.toString() : value;
    }

    private Batch cellOf(ValueType type) {
        Batch cell = new Batch(new Schema(List.of(Column.of(label, type))), 1);
        cell.addRow();
        return cell;
    }

    private boolean takes(Batch candidate, Object value) {
        Vector cell = candidate.vector(0);
        if (!declared.contains(cell.type()) && !SqlTypes.isNatural(value, cell.type())) {
            return false;
        }
        Cells.put(candidate, 0, 0, spelledFor(cell.type(), value));
        if (candidate.fault(0) != null) {
            return false;
        }
        if (cell.type() == ValueType.DECIMAL) {
            BigDecimal number = (BigDecimal) cell.getObject(0);
            wholeDigits = Math.max(wholeDigits, number.precision() - number.scale());
            scale = Math.max(scale, number.scale());
        } else if (cell.type() == ValueType.DATE_TIME && !hasOffsets) {
            hasOffsets = value instanceof String text && hasOffset(text.strip());
        }
        return true;
    }

    /** For a text that is known to spell a time, in which nothing else after the date has a sign or ends in a letter. */
    private static boolean hasOffset(String time) {
        return time.indexOf('+', 1) > 0
                || time.lastIndexOf('-') >= "2024-05-01".length()
                || Character.isLetter(time.charAt(time.length() - 1));
    }
}
