package dev.featwright.redis.internal.format;

import dev.featwright.runtime.data.Column;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The cells of a stored row, as they are encoded. */
public final class RowCells {

    private static final byte[] UNFILLED = {Cbor.UNDEFINED};

    private final RowHeader header;
    private final Map<String, byte[]> cells = new HashMap<>();

    public RowCells(byte[] row, Columns columns) {
        ByteBuffer in = ByteBuffer.wrap(row);
        this.header = RowHeader.read(in);
        for (Column column : columns.cells()) {
            int start = in.position();
            Cbor.skipCell(in);
            cells.put(Columns.line(column), Arrays.copyOfRange(row, start, in.position()));
        }
    }

    /** In those of the columns that this row has filled. */
    public boolean agreesWith(RowCells other, List<Column> columns) {
        return columns.stream()
                .map(Columns::line)
                .filter(name -> !Arrays.equals(cells.getOrDefault(name, UNFILLED), UNFILLED))
                .allMatch(name -> Arrays.equals(cells.get(name), other.cells.get(name)));
    }

    /** This row under wider columns, which have this id. What it lacks comes from the other. */
    public byte[] filledFrom(RowCells other, Columns wider, long id) {
        ByteBuffer head = ByteBuffer.allocate(RowHeader.MOST_BYTES);
        new RowHeader(wider.cells().size(), id, header.turn(), header.expiry()).write(head);
        ByteArrayOutputStream row = new ByteArrayOutputStream();
        row.write(head.array(), 0, head.position());
        wider.cells().stream()
                .map(Columns::line)
                .forEach(name -> row.writeBytes(cells.getOrDefault(name, other.cells.getOrDefault(name, UNFILLED))));
        return row.toByteArray();
    }
}
