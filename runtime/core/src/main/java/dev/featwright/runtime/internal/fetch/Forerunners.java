package dev.featwright.runtime.internal.fetch;

import dev.featwright.runtime.Source;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.books.TakenPart;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.plan.PartReading;
import dev.featwright.runtime.internal.row.Provenance;
import dev.featwright.runtime.internal.source.Calls;
import dev.featwright.runtime.internal.source.PartRows;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Optional;

/**
 * Finds the record of the rows that a part has given before, where they must not be given again. They are known by
 * their digest, in a part that has grown, had its bad rows mended, been renamed or packed, or been read through another source.
 */
record Forerunners(Context context, PartReading reading, int chunkSize) {

    Optional<TakenPart> of(PartReading.Pick pick) {
        Optional<TakenPart> own = ownRecord(pick);
        return reading.appends() && pick.isRead()
                ? fullerRecord(pick.part(), own).or(() -> own)
                : own;
    }

    private Optional<TakenPart> ownRecord(PartReading.Pick pick) {
        Source.Part part = pick.part();
        if (pick.taken().isEmpty()
                || !pick.changed()
                || stillHas(part, pick.taken().get())) {
            return pick.taken();
        } else if (!reading.appends()) {
            return Optional.empty();
        }
        throw new Failure(
                Stage.FETCH,
                "Rows of " + part.name() + " that were appended to "
                        + context.placement().name()
                        + " have since been changed or removed, and without a key they cannot be found there. "
                        + "Use write(Write.OVERWRITE) to replace every stored row, or give new rows a file of their own.");
    }

    /** A record under another name, or of another source, that has all the rows of the part's own and more. */
    private Optional<TakenPart> fullerRecord(Source.Part part, Optional<TakenPart> own) {
        BitSet ownRows = own.map(TakenPart::rows).orElseGet(BitSet::new);
        return Calls.to(Stage.FETCH, part.name(), () -> {
            long size = PartProgress.sizeOf(part);
            return reading.gone().stream()
                    .filter(known -> isNamedAfter(part.name(), known.name())
                            || (own.isEmpty() && known.size() == size && part.isAt(known.version())))
                    .filter(known -> hasAllAndMore(known.rows(), ownRows))
                    .sorted(Comparator.comparingInt(known -> -known.rows().cardinality()))
                    .filter(known -> stillHas(part, known))
                    .findFirst();
        });
    }

    /** As a.csv.gz and a.csv.1 are after a.csv. Under any other name, the same first rows may be a coincidence. */
    private static boolean isNamedAfter(String name, String earlier) {
        return name.startsWith(earlier)
                && (name.equals(earlier) || !Character.isLetterOrDigit(name.charAt(earlier.length())));
    }

    private static boolean hasAllAndMore(BitSet rows, BitSet others) {
        return rows.cardinality() > others.cardinality() && others.stream().allMatch(rows::get);
    }

    private boolean stillHas(Source.Part part, TakenPart known) {
        Schema inputs = context.layout().inputs;
        BitSet taken = known.rows();
        long digest = 0;
        try (PartRows rows = new PartRows(part, 0, inputs, chunkSize, false)) {
            while (rows.count() < taken.length()) {
                Batch batch = rows.next();
                if (batch == null) {
                    return false;
                }
                Batch given = batch.where(row -> taken.get(Provenance.row(batch, row)));
                digest += Keys.leading(given, inputs.size()).digest(0, given.size());
            }
        }
        return digest == known.digest();
    }
}
