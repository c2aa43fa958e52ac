package dev.featwright.runtime.internal.spool;

import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Hands items from one thread to another. A full pipe holds the producer back while the consumer moves, and spools to
 * disk once it does not. So the producer always finishes, which matters twice: SQLite's writer may be waiting for the
 * reader's cursor to close, and MariaDB drops a client that stops reading.
 */
public final class Pipe<T> implements AutoCloseable {

    private static final long PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final Spool<T> items;
    private long patientUntil = System.nanoTime();
    private boolean finished;
    private boolean abandoned;

    public Pipe(Format<T> format) {
        this.items = new Spool<>(format, Spool.USUAL_BYTES);
    }

    public synchronized void put(T item) throws InterruptedException {
        while (items.isFull() && !abandoned && patientUntil - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, patientUntil - System.nanoTime());
        }
        items.add(item);
        notifyAll();
    }

    /** Says that nothing more will be put. */
    public synchronized void finish() {
        finished = true;
        notifyAll();
    }

    /** Ends the consumer's work at once, whatever is left. */
    public synchronized void abandon() {
        abandoned = true;
        notifyAll();
    }

    /** Waits for the next item. Null means the end. */
    public synchronized @Nullable T take() throws InterruptedException {
        while (!abandoned) {
            T item = items.poll();
            if (item != null || finished) {
                patientUntil = System.nanoTime() + PATIENCE_NANOS;
                notifyAll();
                return item;
            }
            wait();
        }
        return null;
    }

    @Override
    public synchronized void close() {
        abandon();
        items.close();
    }
}
