package dev.featwright.parquet.internal.read;

import dev.featwright.files.internal.select.DataFile;
import dev.featwright.files.internal.store.Location;
import dev.featwright.files.store.Store;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file's bytes by position. */
final class Input implements AutoCloseable {

    /** The JDK copies each read through a native buffer of its size, and keeps that buffer. */
    private static final int LARGEST_READ = 1 << 20;

    private final Location location;
    private final long size;
    private final Store.Local local;
    private final SeekableByteChannel channel;

    Input(DataFile file) {
        this.location = file.location();
        try {
            this.local = file.local();
            try {
                Path path = local.path();
                this.channel = Gzip.packs(path) ? Gzip.unpack(path) : Files.newByteChannel(path);
                this.size = channel.size();
            } catch (IOException | RuntimeException e) {
                local.close();
                throw e;
            }
        } catch (IOException e) {
            throw location.failure("read", e);
        }
    }

    long size() {
        return size;
    }

    /** Fills a buffer, and gives it ready to be read. */
    ByteBuffer read(long position, ByteBuffer into) {
        int end = into.limit();
        if (position < 0 || position + into.remaining() > size) {
            throw Unreadable.damaged("it points past its own end");
        }
        try {
            channel.position(position);
            while (into.position() < end) {
                if (channel.read(into.limit((int) Math.min(end, (long) into.position() + LARGEST_READ))) < 0) {
                    throw new Unreadable("became shorter while it was read. Run again when it is complete.");
                }
            }
        } catch (IOException e) {
            throw location.failure("read", e);
        }
        return into.flip();
    }

    Cursor from(long position) {
        return new Cursor(position);
    }

    @Override
    public void close() {
        try (local) {
            channel.close();
        } catch (IOException e) {
            throw location.failure("read", e);
        }
    }

    /** For metadata, whose length is known only when it has been parsed. */
    final class Cursor extends InputStream {

        private final ByteBuffer ahead = ByteBuffer.allocate(4096).limit(0);
        private long position;

        private Cursor(long position) {
            this.position = position;
        }

        long position() {
            return position;
        }

        @Override
        public int read() {
            if (!hasMore()) {
                return -1;
            }
            position++;
            return Byte.toUnsignedInt(ahead.get());
        }

        @Override
        public int read(byte[] into, int offset, int most) {
            if (!hasMore()) {
                return -1;
            }
            int count = Math.min(most, ahead.remaining());
            ahead.get(into, offset, count);
            position += count;
            return count;
        }

        private boolean hasMore() {
            if (!ahead.hasRemaining() && position < size) {
                Input.this.read(position, ahead.clear().limit((int) Math.min(ahead.capacity(), size - position)));
            }
            return ahead.hasRemaining();
        }
    }
}
