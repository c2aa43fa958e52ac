package dev.featwright.parquet.internal.read;

import io.airlift.compress.Decompressor;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.lz4.Lz4HadoopStreams;
import io.airlift.compress.snappy.SnappyDecompressor;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.util.zip.GZIPInputStream;
import org.apache.parquet.format.CompressionCodec;
import org.brotli.dec.BrotliInputStream;
import org.jspecify.annotations.Nullable;

/** Unpacks the pages of one file. */
final class Codecs {

    /** Kept, since it has 150 kB of tables. */
    private @Nullable Decompressor zstd;

    /** Fills what remains of {@code into}. */
    void unpack(CompressionCodec codec, ByteBuffer packed, ByteBuffer into) throws IOException {
        if (!into.hasRemaining()) {
            return;
        }
        switch (codec) {
            case UNCOMPRESSED -> into.put(packed);
            case SNAPPY -> new SnappyDecompressor().decompress(packed, into);
            case LZ4_RAW -> new Lz4Decompressor().decompress(packed, into);
            case ZSTD -> zstd().decompress(packed, into);
            case GZIP -> drain(new GZIPInputStream(stream(packed), 8192), into);
            case BROTLI -> drain(new BrotliInputStream(stream(packed)), into);
            case LZ4 -> drain(new Lz4HadoopStreams().createInputStream(stream(packed)), into);
            case LZO ->
                throw new Unreadable(
                        "is compressed with LZO, which is not supported. Write it again with Snappy or Zstandard.");
        }
        if (into.hasRemaining()) {
            throw Unreadable.damaged("a page is shorter than its header says");
        }
    }

    private Decompressor zstd() {
        if (zstd == null) {
            zstd = new ZstdDecompressor();
        }
        return zstd;
    }

    /** The streams of parquet-java throw at their end, where a decompressor expects -1. */
    private static InputStream stream(ByteBuffer bytes) {
        return new InputStream() {
            @Override
            public int read() {
                return bytes.hasRemaining() ? Byte.toUnsignedInt(bytes.get()) : -1;
            }

            @Override
            public int read(byte[] into, int offset, int most) {
                int count = Math.min(most, bytes.remaining());
                bytes.get(into, offset, count);
                return count == 0 && most > 0 ? -1 : count;
            }

            /** Gzip asks this to learn whether another member follows. */
            @Override
            public int available() {
                return bytes.remaining();
            }
        };
    }

    private static void drain(InputStream unpacked, ByteBuffer into) throws IOException {
        try (ReadableByteChannel channel = Channels.newChannel(unpacked)) {
            int read = 0;
            while (read >= 0 && into.hasRemaining()) {
                read = channel.read(into);
            }
            // Gzip compares its checksum at the end of the stream.
            if (unpacked.read() >= 0) {
                throw Unreadable.damaged("a page is longer than its header says");
            }
        }
    }
}
