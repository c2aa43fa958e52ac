package dev.featwright.spark.internal.stage;

import dev.featwright.runtime.internal.db.Loader;
import dev.featwright.runtime.internal.spool.Format;
import java.nio.ByteBuffer;
import java.sql.SQLException;
import java.util.Arrays;

/** Stages the items of one attempt, each after its length. Each piece commits alone, so that no attempt holds a lock. */
final class StageWriter<T> implements AutoCloseable {

    /** Well below the smallest default packet limit, even where every byte is escaped. */
    private static final int PIECE_BYTES = 256 << 10;

    private final Loader loader;
    private final Format<T> format;
    private final long attempt = StageTable.uniqueNumber();
    private final ByteBuffer piece = ByteBuffer.allocate(PIECE_BYTES);
    private int pieces;

    StageWriter(StageTable stage, Format<T> format) throws SQLException {
        this.loader = stage.loader();
        this.format = format;
    }

    void add(T item) throws SQLException {
        ByteBuffer bytes = format.toBytes(item, format.weight(item));
        append(ByteBuffer.allocate(Integer.BYTES).putInt(0, bytes.remaining()));
        append(bytes);
    }

    Receipt finish() throws SQLException {
        if (piece.position() > 0) {
            send();
        }
        return new Receipt.Staged(attempt, pieces);
    }

    private void append(ByteBuffer bytes) throws SQLException {
        while (bytes.hasRemaining()) {
            StageReader.transfer(bytes, piece);
            if (!piece.hasRemaining()) {
                send();
            }
        }
    }

    @SuppressWarnings("ByteBufferBackingArray") // It is allocated here.
    private void send() throws SQLException {
        loader.insert(StageTable.piece(attempt, pieces++, Arrays.copyOf(piece.array(), piece.position())));
        loader.flush();
        piece.clear();
    }

    @Override
    public void close() throws SQLException {
        loader.close();
    }
}
