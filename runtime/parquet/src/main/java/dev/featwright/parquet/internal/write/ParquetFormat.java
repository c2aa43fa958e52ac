package dev.featwright.parquet.internal.write;

import dev.featwright.files.internal.target.FileFormat;
import dev.featwright.runtime.data.Schema;
import java.io.IOException;
import java.nio.file.Path;

/** Parquet's half of a file target. */
public final class ParquetFormat implements FileFormat {

    @Override
    public String ending() {
        return ".parquet";
    }

    @Override
    public Writer open(Path file, Schema columns) throws IOException {
        return new ParquetWriter(file, columns);
    }
}
