package dev.featwright.files.internal.target;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;

/** A format's half of a file target: it writes rows to a local file. */
public interface FileFormat {

    /** How the files of an appending target end, such as {@code .csv}. */
    String ending();

    /** Starts to fill a file that exists and is empty. Its name says nothing about the format. */
    Writer open(Path file, Schema columns) throws IOException;

    /** Writes one file. It is closed in any case. */
    interface Writer extends Closeable {

        /** The batch has the file's columns, in order. */
        void write(Batch rows) throws IOException;

        /** Completes the file, which may have no rows. */
        void finish() throws IOException;
    }
}
