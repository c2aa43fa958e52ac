package dev.featwright.files.internal.select;

import dev.featwright.files.internal.store.Location;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import java.io.IOException;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A file as a part of a source. */
record FilePart(DataFile file, String options, FileSelection.Opener opener) implements Source.Part {

    @Override
    public String name() {
        return file.toString();
    }

    @Override
    public Optional<String> version() {
        Location location = file.location();
        Optional<String> version = location.reading(() -> location.store().version(file.entry()));
        file.requireUnchanged();
        return version.map(prefix()::concat);
    }

    @Override
    public OptionalLong size() {
        return file.size() < 0 ? OptionalLong.empty() : OptionalLong.of(file.size());
    }

    @Override
    public boolean isAt(String version) {
        Location location = file.location();
        return version.startsWith(prefix())
                && location.reading(() -> location.store().isAt(file.entry(), version.substring(prefix().length())));
    }

    private String prefix() {
        return options + " | ";
    }

    @Override
    public Source.Rows open(Schema columns, int batchRows) {
        try {
            return new Watched(file, opener.open(file, columns, batchRows));
        } catch (IOException e) {
            file.requireUnchanged();
            throw file.location().failure("read", e);
        } catch (RuntimeException e) {
            file.requireUnchanged();
            throw e;
        }
    }

    /** Checks after every batch, as a run may commit each. A change is also the true cause of any other failure. */
    private record Watched(DataFile file, Source.Rows rows) implements Source.Rows {

        @Override
        public @Nullable Batch next() {
            Batch batch;
            try {
                batch = rows.next();
            } catch (RuntimeException e) {
                file.requireUnchanged();
                throw e;
            }
            file.requireUnchanged();
            return batch;
        }

        @Override
        public String locate(int row) {
            return rows.locate(row);
        }

        @Override
        public long position() {
            return rows.position();
        }

        @Override
        public void close() {
            rows.close();
        }
    }
}
