package dev.featwright.parquet.internal.read;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.zip.GZIPOutputStream;
import org.apache.parquet.format.CompressionCodec;
import org.junit.jupiter.api.Test;

class CodecsTest {

    /** So many that some end just where the decompressor's buffer does. */
    @Test
    void aGzipPageMayHaveSeveralMembers() throws IOException {
        int members = 2000;
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        for (int member = 0; member < members; member++) {
            try (OutputStream out = new GZIPOutputStream(packed)) {
                out.write('x');
            }
        }
        ByteBuffer page = ByteBuffer.allocate(members);

        new Codecs().unpack(CompressionCodec.GZIP, ByteBuffer.wrap(packed.toByteArray()), page);

        assertThat(new String(page.array(), US_ASCII)).isEqualTo("x".repeat(members));
    }
}
