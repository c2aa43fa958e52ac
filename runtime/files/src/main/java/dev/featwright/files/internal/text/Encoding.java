package dev.featwright.files.internal.text;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.mozilla.universalchardet.UniversalDetector;

/** Asks the detector what encoding a file has. */
final class Encoding {

    private static final int SAMPLE_BYTES = 256 << 10;
    private static final int BLOCK_BYTES = 64 << 10;
    private static final int MOST_SKIPPED_BYTES = 16 << 20;

    private Encoding() {}

    static Charset of(BufferedInputStream bytes) throws IOException {
        String name = Objects.toString(UniversalDetector.detectCharset(new ByteArrayInputStream(sample(bytes))));
        // Its other answers are guesses: it takes Łódź in UTF-8 for Chinese, and Größe in Windows-1252 for Greek.
        boolean isSure = name.startsWith("UTF-") || (name.equals("WINDOWS-1252") && !holdsUtf8(bytes));
        return isSure ? Charset.forName(name) : StandardCharsets.UTF_8;
    }

    /** In files that were joined, é would turn into Ã© and ’ into â€™. Read as UTF-8, they stop at a line. */
    private static boolean holdsUtf8(BufferedInputStream bytes) throws IOException {
        byte[] block = new byte[BLOCK_BYTES];
        int before = 0;
        for (int count; (count = bytes.read(block)) > 0; ) {
            for (int at = 0; at < count; at++) {
                int next = Byte.toUnsignedInt(block[at]);
                if (((before == 0xc2 || before == 0xc3) && next >> 6 == 2) || (before == 0xe2 && (next | 2) == 0x82)) {
                    return true;
                }
                before = next;
            }
        }
        return false;
    }

    /** Leaves out blocks of ASCII at the start. They tell the detector nothing, and it is slower than the parser. */
    private static byte[] sample(BufferedInputStream bytes) throws IOException {
        byte[] block = new byte[BLOCK_BYTES];
        int count = BLOCK_BYTES;
        int signs = 0;
        for (int skipped = 0; count > 0 && signs >= 0 && skipped <= MOST_SKIPPED_BYTES; skipped += count) {
            bytes.mark(BLOCK_BYTES);
            count = bytes.readNBytes(block, 0, BLOCK_BYTES);
            for (int at = 0; at < count; at++) {
                signs |= block[at];
            }
        }
        bytes.reset();
        bytes.mark(SAMPLE_BYTES);
        byte[] sample = bytes.readNBytes(SAMPLE_BYTES);
        bytes.reset();
        return sample;
    }
}
