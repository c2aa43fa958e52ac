package dev.featwright.files.internal.text;

import dev.featwright.files.internal.select.DataFile;
import dev.featwright.files.store.Store;
import dev.featwright.runtime.TransferException;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.io.PushbackReader;
import java.io.Reader;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** A file as characters, from its start as often as needed. Closing it closes every reader that it gave. */
public final class TextFile implements Lines, Closeable {

    private static final int BUFFER_BYTES = 1 << 16;
    private static final char BYTE_ORDER_MARK = '\ufeff';
    private static final char NO_CHARACTER = '\uffff';

    private final DataFile file;
    private final Store.Local local;
    private final List<Closeable> opened = new ArrayList<>();
    private @Nullable Charset charset;
    private @Nullable FileChannel latest;

    /** @param charset null to detect it */
    public TextFile(DataFile file, @Nullable Charset charset) throws IOException {
        this.file = file;
        this.charset = charset;
        this.local = file.local();
    }

    /** Fails on bytes that it cannot decode. */
    public Reader open() throws IOException {
        return open(charset().newDecoder());
    }

    /** The channel under the reader that was opened last, whose position tells how far that has come. */
    public FileChannel channel() {
        return Objects.requireNonNull(latest);
    }

    @Override
    public String locate(long line) {
        return file + ", line " + line;
    }

    /** Says why reading failed. */
    public TransferException failure(IOException cause) {
        if (cause instanceof EOFException || cause instanceof ZipException) {
            return new TransferException(
                    file + " is a gzip file that is cut off or damaged. Copy or export it again.", cause);
        }
        try {
            return cause instanceof CharacterCodingException
                    ? problem(
                            undecodableLine(),
                            "the bytes are not " + charset() + " text. Save the file as UTF-8, "
                                    + "or name its encoding, as in charset(Charset.forName(\"windows-1252\")).")
                    : file.location().failure("read", cause);
        } catch (IOException e) {
            return failure(e);
        }
    }

    @Override
    public void close() throws IOException {
        try (local) {
            for (Closeable stream : opened) {
                stream.close();
            }
        }
    }

    @Override
    public String toString() {
        return file.toString();
    }

    private Charset charset() throws IOException {
        if (charset == null) {
            try (BufferedInputStream bytes = bytes()) {
                charset = Encoding.of(bytes);
            }
        }
        return charset;
    }

    private Reader open(CharsetDecoder decoder) throws IOException {
        PushbackReader text = new PushbackReader(new InputStreamReader(bytes(), decoder));
        int first = text.read();
        if (first >= 0 && first != BYTE_ORDER_MARK) {
            text.unread(first);
        }
        return text;
    }

    private BufferedInputStream bytes() throws IOException {
        latest = FileChannel.open(local.path());
        opened.add(latest);
        BufferedInputStream bytes = new BufferedInputStream(Channels.newInputStream(latest), BUFFER_BYTES);
        Signature start = Signature.of(bytes);
        start.requireText(file.toString());
        if (start.isGzip()) {
            bytes = new BufferedInputStream(new WholeGzip(latest, BUFFER_BYTES), BUFFER_BYTES);
            opened.add(bytes);
        }
        return bytes;
    }

    /** A decoder reads ahead of the parser, so the parser's line would be an earlier one. */
    private long undecodableLine() throws IOException {
        LineNumberReader text = new LineNumberReader(open(charset()
                .newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(String.valueOf(NO_CHARACTER))));
        int c;
        do {
            c = text.read();
        } while (c >= 0 && c != NO_CHARACTER);
        return text.getLineNumber() + 1L;
    }
}
