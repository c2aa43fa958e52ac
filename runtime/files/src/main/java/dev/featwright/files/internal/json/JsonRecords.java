package dev.featwright.files.internal.json;

import dev.featwright.files.internal.text.Cell;
import dev.featwright.files.internal.text.Records;
import dev.featwright.files.internal.text.RowText;
import dev.featwright.files.internal.text.TextFile;
import java.io.IOException;
import java.util.List;

/** The values that each row of a file has for some columns. */
final class JsonRecords implements Records {

    private final JsonRows rows;
    private final ObjectCells cells;
    private final JsonRows.Visitor visitor;

    JsonRecords(TextFile file, JsonRows rows, List<String> columns) {
        this.rows = rows;
        // In a file, a misspelt key shows as a column that no row has.
        this.cells = new ObjectCells(file, columns, key -> false);
        this.visitor = parser -> cells.read(parser, rows.line());
    }

    /** A column that no row has had so far, or -1. */
    int firstUnseen() {
        return cells.firstUnseen();
    }

    @Override
    public boolean next() throws IOException {
        return rows.next(visitor);
    }

    @Override
    public Cell cell(int column) {
        return cells.cell(column);
    }

    @Override
    public RowText row() {
        return cells.text();
    }

    @Override
    public void close() throws IOException {
        rows.close();
    }
}
