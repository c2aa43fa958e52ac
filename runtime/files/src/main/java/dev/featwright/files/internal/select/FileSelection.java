package dev.featwright.files.internal.select;

import dev.featwright.files.internal.store.Location;
import dev.featwright.files.store.Store;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Schema;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One file, or the files of a folder that match a pattern. Immutable. */
public final class FileSelection {

    /** A format's way to read one file. */
    @FunctionalInterface
    public interface Opener {
        Source.Rows open(DataFile file, Schema columns, int batchRows) throws IOException;
    }

    private final Location location;
    private final @Nullable PathPattern pattern;

    private FileSelection(Location location, @Nullable PathPattern pattern) {
        this.location = location;
        this.pattern = pattern;
    }

    public static FileSelection file(Location file) {
        return new FileSelection(file, null);
    }

    /** The files directly inside. */
    public static FileSelection folder(Location folder) {
        return new FileSelection(folder, PathPattern.ANY_FILE);
    }

    /** The files whose path below the folder matches, with one regular expression for each segment. */
    public FileSelection matching(String segments) {
        if (pattern == null) {
            throw new TransferException(
                    "A pattern selects among the files of a folder. Give " + location + " to folder(), not file().");
        }
        return new FileSelection(location, PathPattern.of(segments));
    }

    /** For {@link Source#name()}. It leaves the pattern out, so that a wider one does not take files again. */
    public String name() {
        return location.toString();
    }

    /** For {@link Source#leavesOut}. */
    public boolean leavesOut(String file) {
        String folder = name().endsWith("/") ? name() : name() + "/";
        return pattern != null && file.startsWith(folder) && !pattern.matchesPath(file.substring(folder.length()));
    }

    /** What is selected now, in the order of the names. Never empty. */
    public List<DataFile> files() {
        return location.reading(() -> pattern == null ? List.of(single()) : inFolder(pattern));
    }

    /**
     * A part for each file. It fails if its file changes while it is read.
     *
     * @param options spells out all that changes how a file is read, in the same way in every run
     */
    public List<Source.Part> parts(String options, Opener opener) {
        return files().stream()
                .<Source.Part>map(file -> new FilePart(file, options, opener))
                .toList();
    }

    private DataFile single() {
        Store.Entry file = root();
        if (file.size() == 0) {
            throw new TransferException(location + " is empty.");
        }
        return new DataFile(location, List.of(), file.size(), file.stamp());
    }

    /** Lists first, since a store that cannot list says so there. */
    private List<DataFile> inFolder(PathPattern pattern) throws IOException {
        DeltaFolders.requireNoPartition(location);
        List<DataFile> files = new ArrayList<>();
        try {
            collect(location, pattern, List.of(), files);
        } catch (NoSuchFileException | NotDirectoryException e) {
            root();
            throw e;
        }
        if (files.isEmpty()) {
            root();
            throw new TransferException(location + pattern.selectsNothing());
        }
        return files;
    }

    /** Fails if it is missing or of the other kind. */
    private Store.Entry root() {
        Store.Entry root = location.stat()
                .orElseThrow(() -> new TransferException(location + " does not exist. Check the location."));
        if (root.folder() != (pattern != null)) {
            throw new TransferException(location
                    + (root.folder() ? " is a folder. Read it with folder()." : " is a file. Read it with file()."));
        }
        return root;
    }

    private static void collect(Location folder, PathPattern pattern, List<String> above, List<DataFile> files)
            throws IOException {
        boolean last = above.size() == pattern.depth() - 1;
        record Found(FileName name, Store.Entry entry) {}
        List<Store.Entry> entries = folder.store().list(folder.uri());
        int before = files.size();
        List<Found> found = entries.stream()
                .filter(entry -> last ? !entry.folder() && entry.size() != 0 : entry.folder())
                .map(entry -> new Found(FileName.of(folder.at(entry.uri()).fileName()), entry))
                .filter(it -> it.name.isData() && pattern.matches(above.size(), it.name.text()))
                .sorted(Comparator.comparing(Found::name))
                .toList();
        for (Found it : found) {
            Location child = folder.at(it.entry.uri());
            if (last) {
                files.add(new DataFile(child, above, it.entry.size(), it.entry.stamp()));
            } else {
                List<String> path =
                        Stream.concat(above.stream(), Stream.of(it.name.text())).toList();
                collect(child, pattern, path, files);
            }
        }
        if ((above.isEmpty() || files.size() > before) && DeltaFolders.hasLog(folder, entries)) {
            throw DeltaFolders.notPlainFiles(folder);
        }
    }
}
