package dev.featwright.files.internal.csv;

import dev.featwright.files.internal.target.FileFormat;
import dev.featwright.runtime.data.Schema;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;

/** Writes UTF-8 with a header, in the manner that a file's name asks for. */
public record CsvFormat(char separator, boolean gzip) implements FileFormat {

    private static final int BUFFER_BYTES = 1 << 16;

    public static CsvFormat forName(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        return new CsvFormat(name.endsWith(".tsv") || name.endsWith(".tsv.gz") ? '\t' : ',', name.endsWith(".gz"));
    }

    @Override
    public String ending() {
        return (separator == ',' ? ".csv" : ".tsv") + (gzip ? ".gz" : "");
    }

    @Override
    public Writer open(Path file, Schema columns) throws IOException {
        OutputStream bytes = Files.newOutputStream(file);
        return new CsvWriter(
                new OutputStreamWriter(
                        gzip ? new GZIPOutputStream(bytes, BUFFER_BYTES) : bytes, StandardCharsets.UTF_8.newEncoder()),
                separator,
                columns);
    }
}
