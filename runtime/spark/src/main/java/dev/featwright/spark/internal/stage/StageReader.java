package dev.featwright.spark.internal.stage;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.spool.Format;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Reads back what a pass has staged, share by share as their receipts come. Other attempts are never looked at. */
final class StageReader<T> implements AutoCloseable {

    private final StageTable stage;
    private final Cluster.Pass pass;
    private final Format<T> format;
    private Receipt.Staged share = new Receipt.Staged(0, 0);
    private int nextPiece;
    private ByteBuffer piece = ByteBuffer.allocate(0);

    StageReader(StageTable stage, Cluster.Pass pass, Format<T> format) {
        this.stage = stage;
        this.pass = pass;
        this.format = format;
    }

    /** As many bytes as the one has and the other has room for. */
    static void transfer(ByteBuffer from, ByteBuffer to) {
        int count = Math.min(from.remaining(), to.remaining());
        to.put(from.slice(from.position(), count));
        from.position(from.position() + count);
    }

    /** Null at the end. */
    @Nullable
    T next() {
        while (!piece.hasRemaining() && nextPiece == share.pieces()) {
            Receipt receipt = nextReceipt();
            if (receipt == null) {
                return null;
            } else if (receipt instanceof Receipt.Stopped stopped) {
                throw stopped.badRow();
            }
            share = (Receipt.Staged) receipt;
            nextPiece = 0;
        }
        return format.read(take(take(Integer.BYTES).getInt()));
    }

    private @Nullable Receipt nextReceipt() {
        try {
            return pass.next();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Failure(Stage.FETCH, "Waiting for the computed rows was interrupted.", e);
        }
    }

    private ByteBuffer take(int count) {
        ByteBuffer bytes = ByteBuffer.allocate(count);
        while (bytes.hasRemaining()) {
            if (!piece.hasRemaining()) {
                piece = ByteBuffer.wrap(stage.read(share.attempt(), nextPiece++));
            }
            transfer(piece, bytes);
        }
        return bytes.flip();
    }

    @Override
    public void close() {
        pass.close();
    }
}
