package dev.featwright.delta.internal.log;

import dev.featwright.files.internal.select.DataFile;
import dev.featwright.files.internal.store.Location;
import dev.featwright.files.store.Store;
import dev.featwright.runtime.TransferException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;

/** Finds the files that a log names. The kernel knows every table as {@link #ROOT}, so it never sees a credential. */
record TablePaths(Location table) {

    static final String ROOT = "delta:/table";

    /** For a path as the log has it: a URI, which is absolute in a shallow clone. */
    Location ofLog(String path) {
        URI uri = URI.create(path);
        if (!uri.isAbsolute() && !path.startsWith("/")) {
            return table.child(path);
        }
        uri = table.uri().resolve(uri);
        if (!table.store().schemes().contains(uri.getScheme().toLowerCase(Locale.ROOT))) {
            throw new TransferException("The log of " + table + " names a file under " + uri.getScheme()
                    + ":. A table is read from one kind of store. Make a deep clone of it.");
        }
        return Location.of(uri);
    }

    /** For a path as the kernel gives it, with no escapes. */
    Location ofKernel(String path) {
        try {
            if (path.startsWith(ROOT + "/")) {
                String escaped = new URI(null, null, path.substring(ROOT.length()), null).toASCIIString();
                return table.child(escaped.substring(1));
            }
            return ofLog(new io.delta.kernel.internal.fs.Path(path).toUri().toASCIIString());
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(e);
        }
    }

    DataFile file(Location location) {
        Store.Entry entry = location.stat()
                .orElseThrow(() -> new TransferException(location + " is missing, though the log of " + table
                        + " lists it. VACUUM deletes the files of old versions. Read a later one."));
        return new DataFile(location, List.of(), entry.size(), entry.stamp());
    }
}
