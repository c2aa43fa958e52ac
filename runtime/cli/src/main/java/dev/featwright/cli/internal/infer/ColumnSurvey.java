package dev.featwright.cli.internal.infer;

import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.value.Literals;
import java.io.IOException;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** What the values of one column show: whether any is missing, and whether they could be part of a key. */
final class ColumnSurvey implements AutoCloseable {

    /** The length of text in a key, unless it is declared. */
    private static final int LONGEST_KEY = 255;

    private final Column column;
    private final StrayText strays = new StrayText();
    private long missing;
    private @Nullable Digests digests;

    /** @param candidate whether to keep what a search for the key needs */
    ColumnSurvey(Column column, boolean candidate) throws IOException {
        this.column = column;
        this.digests = candidate ? new Digests() : null;
    }

    /** Amounts and measurements are unique only by chance. */
    static boolean suitsAKey(Column column) {
        return switch (column.type()) {
            case FLOAT, DOUBLE, FLOAT_ARRAY, DOUBLE_ARRAY, BYTES, DURATION -> false;
            case DECIMAL -> column.scale() == 0 && column.precision() <= Declaration.GREATEST_PRECISION;
            default -> true;
        };
    }

    Column column() {
        return column;
    }

    long missing() {
        return missing;
    }

    /** Present if every value could be stored in a key. */
    Optional<Digests> digests() {
        return Optional.ofNullable(digests);
    }

    /** Present if it looks like a column of numbers, but is text. */
    Optional<String> doubt() {
        return strays.first()
                .map(cell -> "Most of " + Literals.of(column.source())
                        + " is numbers, and it is text because of cells such as " + cell
                        + ". Remove a row of totals or units, or name a missing value with --missing.");
    }

    /** @param place says where a row is */
    void add(Vector values, int rows, IntFunction<String> place) throws IOException {
        if (column.type() == ValueType.TEXT) {
            strays.add(values, rows, place);
        }
        for (int row = 0; row < rows; row++) {
            if (values.isNull(row)) {
                missing++;
                close();
            } else if (digests != null) {
                addDigest(digests, values, row);
            }
        }
    }

    private void addDigest(Digests to, Vector values, int row) throws IOException {
        if (column.type().storage() == ValueType.Storage.LONGS) {
            to.add(values.getLong(row));
            return;
        }
        String text = values.getObject(row).toString();
        if (text.codePointCount(0, text.length()) > LONGEST_KEY || text.indexOf(0) >= 0) {
            close();
        } else {
            to.add(Digests.of(text));
        }
    }

    @Override
    public void close() throws IOException {
        if (digests != null) {
            digests.close();
            digests = null;
        }
    }
}
