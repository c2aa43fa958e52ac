package dev.featwright.files.internal.cell;

import dev.featwright.files.internal.text.Cell;
import dev.featwright.files.internal.text.Lines;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.internal.value.Literals;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * A column in its file or event.
 *
 * @param favoursPoint whether the format and the other columns speak for a decimal point, once all rows were seen
 * @param lookAhead shows later rows to {@link ColumnReader#note}, until a condition holds or the file ends
 */
public record ColumnContext(
        Lines lines, Column column, BooleanSupplier favoursPoint, Consumer<BooleanSupplier> lookAhead) {

    TransferException problem(Cell cell, String reason) {
        return new TransferException(lines.locate(cell.line()) + ", column \"" + column.source() + "\": "
                + Literals.of(cell.stripped()) + " " + reason);
    }
}
