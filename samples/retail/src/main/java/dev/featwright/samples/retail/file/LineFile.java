package dev.featwright.samples.retail.file;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.featwright.samples.retail.InvoiceLine;
import dev.featwright.samples.retail.LineSource;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.ReaderFactory;

/** The invoice lines of a CSV file, plain or gzip. Closing it deletes its temporary copy. */
public final class LineFile implements LineSource, AutoCloseable {

    private final Path text;
    private final Header header;
    private final Numbers numbers;
    private final Times times;

    private LineFile(Path text, @Nullable DateOrder order, @Nullable DecimalMark mark) throws IOException {
        this.text = text;
        this.header = Header.find(text);
        this.numbers = new Numbers(mark, header.separator());
        this.times = new Times(order);
    }

    /**
     * Checks every line, so that a bad one is found before any is loaded.
     *
     * @param order null to refuse a date that could be read either way
     * @param mark null to refuse a number that could be read either way
     * @throws BadFileException if the file or one of its lines cannot be read
     */
    public static LineFile read(Path file, @Nullable DateOrder order, @Nullable DecimalMark mark) throws IOException {
        if (!Files.isReadable(file) || Files.isDirectory(file)) {
            throw new BadFileException("there is no such file, or it may not be read.");
        }
        // The lines are read more than once, and the detector of encodings takes only a plain file.
        Path text = Files.createTempFile("invoice-lines", ".csv");
        try {
            unpack(file, text);
            LineFile lines = new LineFile(text, order, mark);
            lines.check();
            return lines;
        } catch (IOException | UncheckedIOException | CsvParseException | BadFileException e) {
            Files.delete(text);
            throw e instanceof BadFileException bad ? bad : new BadFileException(causesOf(e), e);
        }
    }

    @Override
    public Stream<InvoiceLine> open() {
        LineParser parser = new LineParser(header, numbers, times);
        try {
            CsvReader<CsvRecord> rows = CsvReader.builder()
                    .fieldSeparator(header.separator())
                    .trimWhitespacesAroundQuotes(true)
                    .allowUnclosedQuote(false)
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .ofCsvRecord(ReaderFactory.createBufferedReader(text.toFile()));
            // A title need not be valid CSV.
            rows.skipLines(header.line() - 1);
            return rows.stream()
                    .filter(row -> row.getStartingLineNumber() > header.line() && parser.holdsALine(row))
                    .map(parser::parse);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        Files.delete(text);
    }

    private void check() {
        try (Stream<InvoiceLine> lines = open()) {
            if (lines.mapToLong(line -> 1).sum() == 0) {
                throw new BadFileException("no invoice line follows the header on line " + header.line() + ".");
            }
        }
    }

    private static void unpack(Path file, Path text) throws IOException {
        try (InputStream bytes = new BufferedInputStream(Files.newInputStream(file));
                OutputStream copy = Files.newOutputStream(text)) {
            bytes.mark(2);
            boolean gzip = (bytes.read() | (bytes.read() << 8)) == GZIPInputStream.GZIP_MAGIC;
            bytes.reset();
            try (InputStream plain = gzip ? new GZIPInputStream(bytes) : bytes) {
                plain.transferTo(copy);
            }
        }
    }

    private static String causesOf(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .map(Throwable::getMessage)
                .filter(Objects::nonNull)
                .collect(Collectors.joining(": ", "cannot be read: ", ""));
    }
}
