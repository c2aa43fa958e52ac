package dev.featwright.runtime.internal.fetch;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.books.TakenPart;
import dev.featwright.runtime.internal.books.TakenParts;
import dev.featwright.runtime.internal.compute.Tracker;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.merge.RepeatedKey;
import dev.featwright.runtime.internal.plan.Listing;
import dev.featwright.runtime.internal.plan.PartReading;
import dev.featwright.runtime.internal.row.BadRow;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.Provenance;
import dev.featwright.runtime.internal.source.PartRows;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Keeps the record of a source's parts in step with the commits of their rows, and names the places of bad ones. */
final class PartTracker implements Tracker {

    private static final int MOST_PLACES = 4;

    /** Working rows that are computed, and not yet on their way to a commit. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Waiting(Batch source, int[] rows, int count) {}

    private final Layout layout;
    private final PartReading reading;
    private final int chunkSize;
    private final List<PartProgress> parts;
    private final Deque<Waiting> waiting = new ArrayDeque<>();
    private int position;
    private boolean saved;

    PartTracker(Layout layout, PartReading reading, int chunkSize, List<PartProgress> parts) {
        this.layout = layout;
        this.reading = reading;
        this.chunkSize = chunkSize;
        this.parts = parts;
    }

    @Override
    public BadRow rejected(BadRow fault, Batch source, int row) {
        PartProgress progress = parts.get(Provenance.part(source, row));
        progress.reject();
        return fault.in(Provenance.place(source, row)
                .orElseGet(() -> PartRows.placeOf(
                        reading.source(), progress.part(), layout.inputs, Provenance.row(source, row))));
    }

    /** Nothing remembers where a key was first seen, so the parts are read again. */
    @Override
    public Failure repeated(RepeatedKey fault) {
        List<String> places = new ArrayList<>();
        try {
            for (PartProgress part : reading.source().isRepeatable() ? parts : List.<PartProgress>of()) {
                addPlaces(part, fault.key(), places);
            }
        } catch (Failure e) {
            fault.addSuppressed(e);
        }
        return places.isEmpty()
                ? fault
                : new Failure(fault.stage(), fault.getMessage() + " It is in " + String.join("; ", places) + ".");
    }

    private void addPlaces(PartProgress part, String key, List<String> places) {
        if (places.size() == (layout.updatedAt == Layout.NONE ? 2 : MOST_PLACES)) {
            return;
        }
        try (PartRows rows = part.open(layout.inputs, chunkSize, false)) {
            for (Batch batch = rows.next(); batch != null; batch = rows.next()) {
                Keys keys = Keys.at(batch, layout.merges ? layout.eventInputs : layout.identityInputs);
                IntStream.range(0, batch.size())
                        .filter(row -> keys.describe(row).equals(key))
                        .limit(MOST_PLACES - places.size())
                        .forEach(row -> places.add(rows.locate(row)));
            }
        }
    }

    @Override
    public void computed(Batch source, int[] rows, int count) {
        if (reading.rowByRow() && count > 0) {
            waiting.add(new Waiting(source, rows, count));
        }
    }

    @Override
    public void handedOver(int count) {
        for (int left = reading.rowByRow() ? count : 0; left > 0; ) {
            Waiting first = waiting.getFirst();
            int end = Math.min(first.count(), position + left);
            left -= end - position;
            for (; position < end; position++) {
                if (first.rows()[position] != NO_ROW) {
                    take(first.source(), first.rows()[position]);
                }
            }
            if (position == first.count()) {
                waiting.removeFirst();
                position = 0;
            }
        }
    }

    void take(Batch source, int row) {
        PartProgress part = parts.get(Provenance.part(source, row));
        if (part.take(Provenance.row(source, row)) && (layout.merges || layout.identity.size() == 0)) {
            part.addToDigest(Keys.leading(source, layout.inputs.size()).digest(row, row + 1));
        }
    }

    @Override
    public void save(TakenParts record, boolean ended) throws SQLException {
        long source = Listing.idOf(reading.source());
        List<String> replaced = new ArrayList<>();
        List<TakenPart> entries = new ArrayList<>();
        if (!saved && !reading.appends()) {
            reading.gone().stream().filter(part -> part.source() == source).forEach(part -> replaced.add(part.name()));
        }
        saved = true;
        for (PartProgress part : parts) {
            if (part.isDue(ended)) {
                Optional<TakenPart> entry = part.entry(reading, ended);
                entry.ifPresent(entries::add);
                if (entry.isPresent() || reading.recorded().contains(part.part().name())) {
                    replaced.add(part.part().name());
                }
            }
        }
        record.delete(source, replaced);
        record.add(entries);
    }
}
