package dev.featwright.spark.internal.stage;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.spool.BatchFormat;
import dev.featwright.runtime.internal.spool.Format;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Batches without faults, for where bytes cost more than they do in a file. A column of integers, flags or times takes
 * only as many bytes for a cell as the distance from its least to its greatest needs.
 */
final class PackedFormat implements Format<Batch> {

    private final Schema schema;
    private final List<Integer> packed;
    private final List<Integer> others;
    private final BatchFormat ofOthers;

    /** Where each column is, once the others have been put before the packed ones. */
    private final List<Integer> places;

    PackedFormat(Schema schema) {
        this.schema = schema;
        this.packed = columns(schema, true);
        this.others = columns(schema, false);
        this.ofOthers = new BatchFormat(schema.select(others));
        List<Integer> order = Stream.concat(others.stream(), packed.stream()).toList();
        this.places = IntStream.range(0, schema.size()).mapToObj(order::indexOf).toList();
    }

    private static List<Integer> columns(Schema schema, boolean ofLongs) {
        return IntStream.range(0, schema.size())
                .filter(column -> (schema.column(column).type().storage() == ValueType.Storage.LONGS) == ofLongs)
                .boxed()
                .toList();
    }

    @Override
    public long weight(Batch batch) {
        return new BatchFormat(schema).weight(batch);
    }

    @Override
    public void write(Batch batch, ByteBuffer out) {
        ofOthers.write(batch.view(ofOthers.schema(), others), out);
        packed.forEach(column -> pack(batch.vector(column), batch.size(), out));
    }

    @Override
    public Batch read(ByteBuffer in) {
        Batch rest = ofOthers.read(in);
        Batch numbers = new Batch(schema.select(packed), rest.size());
        for (int row = 0; row < rest.size(); row++) {
            numbers.addRow();
        }
        for (int column = 0; column < numbers.width(); column++) {
            unpack(numbers.vector(column), rest.size(), in);
        }
        return Batch.sideBySide(List.of(rest, numbers)).view(schema, places);
    }

    /** Each cell is written as a whole long, whose high bytes the next one overwrites. The weight has room for that. */
    private static void pack(Vector cells, int rows, ByteBuffer out) {
        long least = Long.MAX_VALUE;
        long greatest = Long.MIN_VALUE;
        boolean hasNulls = false;
        for (int row = 0; row < rows; row++) {
            if (cells.isNull(row)) {
                hasNulls = true;
            } else {
                least = Math.min(least, cells.getLong(row));
                greatest = Math.max(greatest, cells.getLong(row));
            }
        }
        int width = (Long.SIZE - Long.numberOfLeadingZeros(greatest - least) + Byte.SIZE - 1) / Byte.SIZE;
        out.putLong(least).put((byte) width).put((byte) (hasNulls ? 1 : 0));
        int at = out.position();
        for (int row = 0; row < rows; row++) {
            if (hasNulls) {
                out.put(at++, (byte) (cells.isNull(row) ? 0 : 1));
            }
            if (!cells.isNull(row)) {
                out.putLong(at, Long.reverseBytes(cells.getLong(row) - least));
                at += width;
            }
        }
        // So that the last cell can be read as a whole long too.
        out.position(at + Long.BYTES);
    }

    private static void unpack(Vector cells, int rows, ByteBuffer in) {
        long least = in.getLong();
        int width = in.get();
        boolean hasNulls = in.get() != 0;
        long mask = width == Long.BYTES ? -1 : (1L << (Byte.SIZE * width)) - 1;
        int at = in.position();
        for (int row = 0; row < rows; row++) {
            if (!hasNulls || in.get(at++) != 0) {
                cells.setLong(row, least + (Long.reverseBytes(in.getLong(at)) & mask));
                at += width;
            }
        }
        in.position(at + Long.BYTES);
    }
}
