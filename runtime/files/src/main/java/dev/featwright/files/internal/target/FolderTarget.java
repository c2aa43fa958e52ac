package dev.featwright.files.internal.target;

import dev.featwright.files.internal.store.Location;
import dev.featwright.files.store.Store;
import dev.featwright.runtime.Target;
import dev.featwright.runtime.TransferException;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A folder with one file for each delivery. A receipt is the last file's name and the bytes of its series so far. */
record FolderTarget(Location folder, FileFormat format) implements Target {

    @Override
    public String name() {
        return folder + "/*" + format.ending();
    }

    @Override
    public boolean takesChanges() {
        return true;
    }

    @Override
    public boolean holds(String receipt) {
        Optional<DeliveryName> last = lastOf(receipt);
        // The next file may be there already, from a delivery that crashed. Any other later file ends the series.
        return folder.reading(() -> last.isPresent()
                && receipt.equals(receipt(last.get()))
                && sizes(last.get().table()).keySet().stream()
                        .allMatch(name -> name.number() <= last.get().number()
                                || name.equals(last.get().next())));
    }

    @Override
    public boolean writesTo(String name, String table) {
        int slash = name.lastIndexOf('/');
        return slash > 0
                && deliveryOf(DeliveryName.safe(table), name.substring(slash + 1))
                        .isPresent()
                && Aliases.isNameOf(folder, name.substring(0, slash));
    }

    @Override
    public Sink open(Delivery delivery) {
        try {
            DeliveryName name = nameFor(delivery);
            Location file = folder.child(name + format.ending());
            return new FileSink(file, format, delivery.columns(), delivery.keyColumns() > 0, () -> receipt(name));
        } catch (IOException e) {
            throw folder.failure("write", e);
        }
    }

    private DeliveryName nameFor(Delivery delivery) throws IOException {
        if (delivery.after().isPresent()) {
            return lastOf(delivery.after().get())
                    .orElseThrow(() -> new IllegalArgumentException("Not a receipt of " + name()))
                    .next();
        }
        String table = DeliveryName.safe(delivery.table());
        long last = sizes(table).keySet().stream()
                .mapToLong(DeliveryName::number)
                .max()
                .orElse(0);
        return DeliveryName.startSeries(table, last + 1);
    }

    private static Optional<DeliveryName> lastOf(String receipt) {
        return DeliveryName.parse(receipt.substring(receipt.indexOf(' ') + 1));
    }

    private String receipt(DeliveryName last) throws IOException {
        long bytes = sizes(last.table()).entrySet().stream()
                .filter(file -> file.getKey().series().equals(last.series())
                        && file.getKey().number() <= last.number())
                .mapToLong(Map.Entry::getValue)
                .sum();
        return bytes + " " + last;
    }

    /** The sizes of a table's files. */
    private Map<DeliveryName, Long> sizes(String table) throws IOException {
        Map<DeliveryName, Long> sizes = new HashMap<>();
        for (Store.Entry entry : entries()) {
            deliveryOf(table, folder.at(entry.uri()).fileName()).ifPresent(name -> sizes.put(name, entry.size()));
        }
        return sizes;
    }

    private Optional<DeliveryName> deliveryOf(String table, String fileName) {
        return DeliveryName.parse(fileName)
                .filter(name -> name.table().equals(table) && fileName.equals(name + format.ending()));
    }

    private List<Store.Entry> entries() throws IOException {
        try {
            List<Store.Entry> entries = folder.store().list(folder.uri());
            if (!entries.isEmpty()) {
                return entries;
            }
        } catch (NoSuchFileException | NotDirectoryException e) {
            // As with an empty listing, what is there instead decides.
        }
        if (folder.store().stat(folder.uri()).filter(entry -> !entry.folder()).isPresent()) {
            throw new TransferException(
                    folder + " is a file, and append() adds files to a folder. Name a folder, or move the file away.");
        }
        return List.of();
    }
}
