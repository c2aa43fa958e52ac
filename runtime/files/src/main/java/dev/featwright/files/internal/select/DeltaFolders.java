package dev.featwright.files.internal.select;

import dev.featwright.files.internal.store.Location;
import dev.featwright.files.store.Store;
import dev.featwright.runtime.TransferException;
import java.net.URI;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Delta table looks like a folder of Parquet files, but only its log says which of their rows count. */
public final class DeltaFolders {

    public static final String LOG = "_delta_log";

    /** A folder's URI, split before the segments such as {@code year=2024} that end it. */
    private static final Pattern PARTITION = Pattern.compile("([^?]+?//[^?]+?)(?:/[^/?]+(?:=|%3D)[^/?]*)+/?(\\?.*)?");

    private DeltaFolders() {}

    public static boolean isTable(Location location) {
        return location.isFolder() && location.child(LOG).isFolder();
    }

    /** Saves a request where the folder was listed anyway. */
    static boolean hasLog(Location folder, List<Store.Entry> entries) {
        return entries.stream()
                .anyMatch(entry ->
                        entry.folder() && folder.at(entry.uri()).fileName().equals(LOG));
    }

    static TransferException notPlainFiles(Location table) {
        return new TransferException(table + " is a Delta table, whose files also hold rows that were deleted or "
                + "replaced. Read it as a Delta table, and select partitions with a filter.");
    }

    static void requireNoPartition(Location folder) {
        Matcher parts = PARTITION.matcher(folder.uri().toString());
        if (parts.matches()) {
            Location above = folder.at(URI.create(parts.replaceFirst("$1/$2")));
            if (isKnownTable(above)) {
                throw notPlainFiles(above);
            }
        }
    }

    private static boolean isKnownTable(Location above) {
        try {
            return isTable(above);
        } catch (TransferException e) {
            // The right to read may end at the folder that was named.
            return false;
        }
    }
}
