package dev.featwright.runtime.internal.fetch;

import dev.featwright.runtime.Source;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.books.TakenPart;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.key.Span;
import dev.featwright.runtime.internal.plan.Listing;
import dev.featwright.runtime.internal.plan.PartReading;
import dev.featwright.runtime.internal.row.Provenance;
import dev.featwright.runtime.internal.source.Calls;
import dev.featwright.runtime.internal.source.PartRows;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** How far one part has been read, which another thread may be doing, and which of its rows have been taken. */
final class PartProgress {

    private static final int NOT_ENDED = -1;

    private final Source.Part part;
    private final int number;
    private final Optional<TakenPart> before;

    private volatile Optional<String> version = Optional.empty();
    private volatile long size = TakenPart.NO_SIZE;
    private volatile Span span;
    private volatile int rows = NOT_ENDED;
    private volatile boolean opened;

    private @Nullable BitSet taken;
    private long digest;
    private boolean hasNews;
    private boolean hasBadRows;

    /** {@code before} tells of the rows that earlier runs took. */
    PartProgress(Source.Part part, int number, Optional<TakenPart> before) {
        this.part = part;
        this.number = number;
        this.before = before;
        this.span = before.map(TakenPart::span).orElse(Span.NONE);
        this.digest = before.map(TakenPart::digest).orElse(0L);
    }

    static long sizeOf(Source.Part part) {
        return part.size().orElse(TakenPart.NO_SIZE);
    }

    Source.Part part() {
        return part;
    }

    Optional<TakenPart> before() {
        return before;
    }

    PartRows open(Schema inputs, int batchRows, boolean locatesAll) {
        return new PartRows(part, number, inputs, batchRows, locatesAll);
    }

    /** Follows a pass over the part. Its version is asked first, so that a change meanwhile shows in the next run. */
    BatchReader follow(Supplier<PartRows> opener, List<Integer> spanned) {
        version = Calls.to(Stage.FETCH, part.name(), part::version);
        size = Calls.to(Stage.FETCH, part.name(), () -> sizeOf(part));
        opened = true;
        PartRows reader = opener.get();
        return BatchReader.of(
                () -> {
                    Batch batch = reader.next();
                    if (batch == null) {
                        rows = reader.count();
                    } else if (version.isPresent()) {
                        Span wider = span.with(Span.of(Keys.at(batch, spanned)));
                        span = wider;
                    }
                    return batch;
                },
                reader::close);
    }

    /** Keeps those of a batch's rows that earlier runs took, or else the others. */
    UnaryOperator<Batch> takenBefore(boolean keep) {
        BitSet earlier = rowsBefore();
        return earlier.isEmpty() && !keep
                ? UnaryOperator.identity()
                : batch -> batch.where(row -> earlier.get(Provenance.row(batch, row)) == keep);
    }

    /** Says whether the row is new to the record. */
    boolean take(int row) {
        if (version.isEmpty() || taken().get(row)) {
            return false;
        }
        taken().set(row);
        hasNews = true;
        return true;
    }

    void addToDigest(long ofRow) {
        digest += ofRow;
    }

    void reject() {
        hasBadRows = true;
    }

    /** Whether its record is to be replaced. A part that a limit kept the run from keeps the one it has. */
    boolean isDue(boolean ended) {
        return opened && (hasNews || ended);
    }

    /** Empty for a part without a version. */
    Optional<TakenPart> entry(PartReading reading, boolean ended) {
        hasNews = false;
        long settled = reading.rowByRow() && taken().cardinality() == rows
                ? TakenPart.EVERY_ROW
                : ended && !hasBadRows ? reading.terms() : TakenPart.UNSETTLED;
        return version.map(known -> new TakenPart(
                Listing.idOf(reading.source()),
                part.name(),
                known,
                size,
                before.map(TakenPart::doubt).orElse(reading.doubt()),
                settled,
                TakenPart.pack(taken()),
                digest,
                span));
    }

    private BitSet taken() {
        if (taken == null) {
            taken = rowsBefore();
        }
        return taken;
    }

    private BitSet rowsBefore() {
        return before.map(TakenPart::rows).orElseGet(BitSet::new);
    }
}
