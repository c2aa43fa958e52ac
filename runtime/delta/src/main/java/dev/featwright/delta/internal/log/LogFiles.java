package dev.featwright.delta.internal.log;

import dev.featwright.files.internal.select.DeltaFolders;
import dev.featwright.files.internal.store.Location;
import dev.featwright.files.store.Store;
import dev.featwright.runtime.TransferException;
import io.delta.kernel.defaults.engine.fileio.FileIO;
import io.delta.kernel.defaults.engine.fileio.InputFile;
import io.delta.kernel.defaults.engine.fileio.OutputFile;
import io.delta.kernel.internal.util.Utils;
import io.delta.kernel.utils.CloseableIterator;
import io.delta.kernel.utils.FileStatus;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.time.Instant;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** The kernel's view of a table's files. The log is listed once, so commits that land meanwhile do not show. */
final class LogFiles implements FileIO {

    private static final String PREFIX = TablePaths.ROOT + "/" + DeltaFolders.LOG + "/";

    private final TablePaths paths;
    private final NavigableMap<String, Store.Entry> listed = new TreeMap<>();

    LogFiles(TablePaths paths) {
        this.paths = paths;
        Location table = paths.table();
        Location folder = table.child(DeltaFolders.LOG);
        if (!table.isFolder()) {
            throw new TransferException(table + " does not exist, or is no folder. Check the location.");
        }
        if (folder.isFolder()) {
            for (Store.Entry entry : folder.reading(() -> folder.store().list(folder.uri()))) {
                String name = folder.at(entry.uri()).fileName();
                if (!entry.folder() && Character.isDigit(name.charAt(0))) {
                    listed.put(PREFIX + name, entry);
                }
            }
        }
        if (listed.isEmpty()) {
            throw new TransferException(table + " is no Delta table: it has no commits in a folder " + DeltaFolders.LOG
                    + ". Name the folder that has one, or read plain files with Parquet.folder.");
        }
    }

    boolean hasTimes() {
        return listed.values().stream().allMatch(entry -> entry.modified().isPresent());
    }

    @Override
    public CloseableIterator<FileStatus> listFrom(String path) {
        return Utils.toCloseableIterator(listed.tailMap(path).entrySet().iterator())
                .map(file -> status(file.getKey(), file.getValue()));
    }

    @Override
    public FileStatus getFileStatus(String path) throws IOException {
        Store.Entry entry = listed.get(path);
        if (entry == null) {
            throw new FileNotFoundException(path);
        }
        return status(path, entry);
    }

    /** Of the log only what was listed is there. That leaves out {@code _last_checkpoint}, which only saves a listing. */
    @Override
    public InputFile newInputFile(String path, long size) {
        Location location = paths.ofKernel(path);
        return new StoredFile(path, size, () -> {
            Store.Entry entry = listed.get(path);
            if (entry != null) {
                return location.store().local(entry);
            } else if (path.startsWith(PREFIX) && path.indexOf('/', PREFIX.length()) < 0) {
                throw new FileNotFoundException(path);
            }
            return paths.file(location).local();
        });
    }

    @Override
    public String resolvePath(String path) {
        return path;
    }

    @Override
    public Optional<String> getConf(String key) {
        return Optional.empty();
    }

    @Override
    public boolean mkdirs(String path) {
        throw readOnly();
    }

    @Override
    public OutputFile newOutputFile(String path) {
        throw readOnly();
    }

    @Override
    public boolean delete(String path) {
        throw readOnly();
    }

    @Override
    public void copyFileAtomically(String from, String to, boolean overwrite) {
        throw readOnly();
    }

    static UnsupportedOperationException readOnly() {
        return new UnsupportedOperationException("A source only reads.");
    }

    private static FileStatus status(String path, Store.Entry entry) {
        return FileStatus.of(
                path, entry.size(), entry.modified().map(Instant::toEpochMilli).orElse(0L));
    }
}
