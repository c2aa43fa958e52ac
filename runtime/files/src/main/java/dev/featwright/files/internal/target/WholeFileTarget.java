package dev.featwright.files.internal.target;

import dev.featwright.files.FileTarget;
import dev.featwright.files.internal.store.Location;
import dev.featwright.files.store.Store;
import dev.featwright.runtime.Target;
import dev.featwright.runtime.TransferException;
import java.io.IOException;
import java.util.Optional;

/** One file that holds the whole table, and is replaced at once whenever the table has changed. */
public record WholeFileTarget(Location location, FileFormat format) implements FileTarget {

    /** The receipt of a file without a version, which is written again each time. */
    private static final String UNKNOWN = "unknown";

    @Override
    public Target append() {
        return new FolderTarget(location, format);
    }

    @Override
    public String name() {
        return location.toString();
    }

    @Override
    public boolean takesChanges() {
        return false;
    }

    @Override
    public boolean holds(String receipt) {
        return file().filter(file -> location.reading(() -> location.store().isAt(file, receipt)))
                .isPresent();
    }

    @Override
    public boolean writesTo(String name, String table) {
        return Aliases.isNameOf(location, name);
    }

    @Override
    public Sink open(Delivery delivery) {
        try {
            Store store = location.store();
            if (store.stat(location.uri()).filter(Store.Entry::folder).isPresent()) {
                throw new TransferException(
                        location + " is a folder. Name a file, or use append() to add files to the folder.");
            }
            return new FileSink(location, format, delivery.columns(), false, this::receipt);
        } catch (IOException e) {
            throw location.failure("write", e);
        }
    }

    private String receipt() throws IOException {
        Optional<Store.Entry> file = file();
        return file.isEmpty() ? UNKNOWN : location.store().version(file.get()).orElse(UNKNOWN);
    }

    private Optional<Store.Entry> file() {
        return location.stat().filter(entry -> !entry.folder());
    }
}
