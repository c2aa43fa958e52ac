package dev.featwright.delta.internal.read;

import dev.featwright.delta.Comparison;
import dev.featwright.delta.internal.log.LiveFile;
import dev.featwright.runtime.Cells;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import io.delta.kernel.expressions.Literal;
import io.delta.kernel.expressions.Predicate;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A {@link Filter} on a column of one version, with its value in that column's type. */
record Condition(TableColumn column, Comparison comparison, Vector value) {

    /** Writers may cut a file's greatest text off here, which makes it less than a longer text in the file. */
    private static final int KEPT_CHARS = 32;

    static Condition of(Filter filter, TableColumns columns) {
        TableColumn column = columns.find(filter.column());
        Batch cell = cell(column);
        ValueType type = cell.vector(0).type();
        Cells.put(cell, 0, 0, filter.value());
        // A number would be compared with text letter by letter, and with a time as milliseconds.
        boolean misleads = filter.value() instanceof Number && (type == ValueType.TEXT || type.isTemporal());
        if (cell.vector(0).isNull(0) || misleads || TableColumns.isArray(type)) {
            throw new TransferException("The column " + column.name() + " has the type " + column.type()
                    + ", and cannot be compared with " + filter.value() + ". Give a value that it can hold.");
        }
        return new Condition(column, filter.comparison(), cell.vector(0));
    }

    boolean passes(Vector cells, int row) {
        if (cells.isNull(row)) {
            return false;
        }
        int order = compare(cells, row);
        return switch (comparison) {
            case EQ -> order == 0;
            case NE -> order != 0;
            case LT -> order < 0;
            case LE -> order <= 0;
            case GT -> order > 0;
            case GE -> order >= 0;
        };
    }

    /** Whether a file's partition value shows that none of its rows passes. */
    boolean rulesOut(LiveFile file, Partitions partitions) {
        if (!column.partitions()) {
            return false;
        }
        Batch cell = cell(column);
        partitions.fill(cell, 0, column, file);
        return cell.fault(0) == null && !passes(cell.vector(0), 0);
    }

    /** For the types whose statistics hold. Writers leave NaN out of them, and round decimals to doubles. */
    Optional<Predicate> skipping() {
        Literal literal = switch (value.type()) {
            case BYTE -> Literal.ofByte((byte) value.getLong(0));
            case SHORT -> Literal.ofShort((short) value.getLong(0));
            case INT -> Literal.ofInt((int) value.getLong(0));
            case LONG -> Literal.ofLong(value.getLong(0));
            case DATE -> Literal.ofDate((int) value.getLong(0));
            case INSTANT -> Literal.ofTimestamp(value.getLong(0));
            case TEXT ->
                value.getObject(0) instanceof String text && text.length() < KEPT_CHARS ? Literal.ofString(text) : null;
            default -> null;
        };
        String operator = switch (comparison) {
            case EQ -> "=";
            case NE -> null;
            case LT -> "<";
            case LE -> "<=";
            case GT -> ">";
            case GE -> ">=";
        };
        if (literal == null || operator == null || column.partitions()) {
            return Optional.empty();
        }
        var named = new io.delta.kernel.expressions.Column(column.names().toArray(String[]::new));
        return Optional.of(new Predicate(operator, named, literal));
    }

    String spelledOut() {
        Object held = switch (value.type().storage()) {
            case LONGS -> Long.toString(value.getLong(0));
            case DOUBLES -> Double.toHexString(value.getDouble(0));
            case OBJECTS -> value.getObject(0);
        };
        String text = Arrays.deepToString(new Object[] {held});
        return column.name() + " " + comparison + " " + text.length() + text;
    }

    /** As Spark does: NaN is the greatest number, and text goes by code points. */
    private int compare(Vector cells, int row) {
        return switch (value.type()) {
            case FLOAT, DOUBLE -> Double.compare(cells.getDouble(row), value.getDouble(0));
            case TEXT -> compare((String) cells.getObject(row), (String) value.getObject(0));
            case DECIMAL -> ((BigDecimal) cells.getObject(row)).compareTo((BigDecimal) value.getObject(0));
            case BYTES -> Arrays.compareUnsigned((byte[]) cells.getObject(row), (byte[]) value.getObject(0));
            default -> Long.compare(cells.getLong(row), value.getLong(0));
        };
    }

    private static int compare(String one, String other) {
        for (int at = 0; at < Math.min(one.length(), other.length()); at++) {
            if (one.charAt(at) != other.charAt(at)) {
                return Integer.compare(one.codePointAt(at), other.codePointAt(at));
            }
        }
        return Integer.compare(one.length(), other.length());
    }

    private static Batch cell(TableColumn column) {
        Column own = column.column().orElseThrow();
        Batch cell = new Batch(new Schema(List.of(own)), 1);
        cell.addRow();
        return cell;
    }
}
