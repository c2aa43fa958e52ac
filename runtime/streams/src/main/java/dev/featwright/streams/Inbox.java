package dev.featwright.streams;

import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.event.BatchReport;
import dev.featwright.runtime.event.Event;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Events that the application hands in, from any thread. It keeps nothing: an event is safe once its receipt has come, and
 * is otherwise to be offered again. It serves one flow at a time.
 */
public final class Inbox implements EventSource {

    /** So many bytes of events may wait for their commit. */
    private static final int MAX_BYTES = 64_000_000;

    /** About what an event takes in memory beside its text. */
    private static final int EVENT_OVERHEAD = 64;

    /**
     * What became of one offer.
     *
     * @param rejected those that went to the error stream, by their index in the offer
     */
    public record Receipt(int accepted, List<BatchReport.Rejected> rejected) {

        public Receipt {
            rejected = List.copyOf(rejected);
        }
    }

    /** Events come faster than the database takes them. None of this offer was taken. */
    public static final class Full extends RuntimeException {

        private static final long serialVersionUID = 1L;

        Full(String inbox) {
            super(
                    inbox
                            + " has no room for these events: 64 MB may wait for the database. Send them later, or fewer at once.");
        }
    }

    private record Offer(List<Event> events, int bytes, CompletableFuture<Receipt> receipt) {}

    private final String name;
    private final BlockingQueue<Offer> waiting = new LinkedBlockingQueue<>();
    private final Semaphore room = new Semaphore(MAX_BYTES);
    private boolean open;

    /** @param name stands in messages, and beside its bad events */
    public Inbox(String name) {
        this.name = name;
    }

    /**
     * Hands in JSON objects, which must not change afterwards. The result completes on the flow's thread, after the commit.
     * If it fails, any of the events may have been committed, and offering them again does no harm.
     *
     * @throws Full at once
     */
    public synchronized CompletableFuture<Receipt> offer(List<byte[]> events) {
        if (!open) {
            return CompletableFuture.failedFuture(closed());
        } else if (events.isEmpty()) {
            return CompletableFuture.completedFuture(new Receipt(0, List.of()));
        }
        long bytes = events.stream()
                .mapToLong(json -> (long) json.length + EVENT_OVERHEAD)
                .sum();
        if (bytes > MAX_BYTES || !room.tryAcquire((int) bytes)) {
            throw new Full(name);
        }
        Offer offer = new Offer(events.stream().map(Event::of).toList(), (int) bytes, new CompletableFuture<>());
        waiting.add(offer);
        return offer.receipt();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean hasPositions() {
        return false;
    }

    /** Senders wait for their answer, and those that come during a commit share the next. */
    @Override
    public Duration batchTime() {
        return Duration.ZERO;
    }

    @Override
    public synchronized Subscription subscribe(String reader, StoredPositions positions) {
        if (open) {
            throw new TransferException(name + " has a flow already. Give each flow an Inbox of its own.");
        }
        open = true;
        return new Taker();
    }

    private TransferException closed() {
        return new TransferException("No flow takes events from " + name + " now.");
    }

    private final class Taker implements Subscription {

        private final Deque<Offer> polled = new ArrayDeque<>();

        @Override
        public List<Event> poll(int most, Duration wait) {
            List<Event> events = new ArrayList<>();
            long bytes = 0;
            try {
                Offer offer = waiting.poll(wait.toNanos(), TimeUnit.NANOSECONDS);
                while (offer != null) {
                    polled.add(offer);
                    events.addAll(offer.events());
                    bytes += offer.bytes();
                    offer = events.size() < most && bytes < Batches.MAX_BYTES ? waiting.poll() : null;
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new Outage("The wait for events of " + name + " was interrupted.", e);
            }
            return events;
        }

        @Override
        public void committed(BatchReport report) {
            List<BatchReport.Rejected> all = report.rejected();
            int start = 0;
            int next = 0;
            while (start < report.events()) {
                Offer offer = settleOldest();
                int end = start + offer.events().size();
                List<BatchReport.Rejected> own = new ArrayList<>();
                for (; next < all.size() && all.get(next).index() < end; next++) {
                    own.add(new BatchReport.Rejected(
                            all.get(next).index() - start, all.get(next).cause()));
                }
                offer.receipt().complete(new Receipt(end - start - own.size(), own));
                start = end;
            }
        }

        /** Those that wait fail too, or they would overtake the ones that their sender has to offer again. */
        @Override
        public void rewind(RuntimeException cause) {
            waiting.drainTo(polled);
            while (!polled.isEmpty()) {
                settleOldest().receipt().completeExceptionally(cause);
            }
        }

        @Override
        public void close() {
            synchronized (Inbox.this) {
                open = false;
            }
            rewind(closed());
        }

        private Offer settleOldest() {
            Offer offer = polled.remove();
            room.release(offer.bytes());
            return offer;
        }
    }
}
