package dev.featwright.files.internal.select;

import dev.featwright.files.internal.store.Location;
import dev.featwright.files.store.Store;
import dev.featwright.runtime.TransferException;
import java.io.IOException;
import java.util.List;

/**
 * A file that was selected, as it was then.
 *
 * @param folders the names of the folders between the selected folder and the file, such as {@code year=2024}
 * @param stamp see {@link Store.Entry}
 */
public record DataFile(Location location, List<String> folders, long size, String stamp) {

    /** The file on a local disk. Close it after use. */
    public Store.Local local() throws IOException {
        return location.store().local(entry());
    }

    /** Fails if what is read may have been written to since the file was selected. */
    public void requireUnchanged() {
        if (!location.reading(() -> location.store().isIntact(entry()))) {
            throw new TransferException(location + " changed while it was read. Run again when it is complete. "
                    + "A file that is written under a hidden name and then renamed is never seen half done.");
        }
    }

    Store.Entry entry() {
        return new Store.Entry(location.uri(), false, size, stamp);
    }

    @Override
    public String toString() {
        return location.toString();
    }
}
