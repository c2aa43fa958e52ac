package dev.featwright.runtime.internal.source;

import dev.featwright.runtime.Source;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import java.util.Iterator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a row of each element of a stream, which it opens when the first is wanted. */
final class ElementRows<T> implements Source.Rows {

    @FunctionalInterface
    interface Filler<T> {
        /** The place is for messages. */
        void fill(T element, Batch batch, int row, Supplier<String> place);
    }

    private static final int FIRST_CAPACITY = 64;

    private final String label;
    private final Schema columns;
    private final int batchRows;
    private final Supplier<? extends Stream<? extends T>> opener;
    private final Filler<T> filler;
    private Stream<? extends T> stream = Stream.empty();
    private @Nullable Iterator<? extends T> elements;
    private long before;
    private long read;

    /** A row's place is the label and its number. */
    ElementRows(
            String label,
            Schema columns,
            int batchRows,
            Supplier<? extends Stream<? extends T>> opener,
            Filler<T> filler) {
        this.label = label;
        this.columns = columns;
        this.batchRows = batchRows;
        this.opener = opener;
        this.filler = filler;
    }

    @Override
    public @Nullable Batch next() {
        if (elements == null) {
            stream = opener.get();
            elements = stream.iterator();
        }
        Batch batch = new Batch(columns, Math.min(batchRows, read == 0 ? FIRST_CAPACITY : (int) (read - before)));
        Supplier<String> place = () -> label + read;
        before = read;
        while (batch.size() < batchRows && elements.hasNext()) {
            T element = elements.next();
            read++;
            if (element == null) {
                throw new TransferException(place.get() + " is null. Leave it out.");
            }
            filler.fill(element, batch, batch.addRow(), place);
        }
        return batch.size() == 0 ? null : batch;
    }

    @Override
    public String locate(int row) {
        return label + (before + row + 1);
    }

    @Override
    public long position() {
        return read;
    }

    @Override
    public void close() {
        stream.close();
    }
}
