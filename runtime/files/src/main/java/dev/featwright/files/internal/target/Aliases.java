package dev.featwright.files.internal.target;

import dev.featwright.files.internal.store.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** On a local disk one file may have several names: through a link, or in another case. */
final class Aliases {

    private Aliases() {}

    /** The name is that of any source, part or target, and need not be a location's. */
    static boolean isNameOf(Location location, String name) {
        if (name.equals(location.toString())) {
            return true;
        }
        try {
            return location.uri().getScheme().equals("file")
                    && name.startsWith("/")
                    && Files.isSameFile(Path.of(location.uri()), Path.of(name));
        } catch (IOException | InvalidPathException e) {
            // One of the two does not exist.
            return false;
        }
    }
}
