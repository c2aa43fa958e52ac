package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.Source;
import dev.featwright.runtime.internal.books.TakenPart;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Rows of the parts of a {@link Source}.
 *
 * @param picks every part that it has now, in order
 * @param recorded the names of the parts that are on record for it
 * @param gone the parts on record that it does not have now. Where rows are appended, a new part may be one of them
 * @param terms a digest of the options that decide which rows count, or {@link TakenPart#UNSETTLED} if that is not known
 * @param doubt what is recorded about the parts that are read from their start
 * @param appends whether nothing but this record keeps a row from being stored twice
 * @param keepsKeys whether the keys are needed afterwards, to prune by
 * @param meetsTaken whether a row must be brought together with taken rows that have its key
 * @param rowByRow whether each row is recorded as taken. Facts are taken all together
 * @param spanned the inputs whose span is recorded for each part
 */
public record PartReading(
        Source source,
        List<Pick> picks,
        Set<String> recorded,
        List<TakenPart> gone,
        long terms,
        TakenPart.Doubt doubt,
        boolean appends,
        boolean keepsKeys,
        boolean meetsTaken,
        boolean rowByRow,
        List<Integer> spanned)
        implements Reading {

    /**
     * One part.
     *
     * @param taken present if some of its rows are in the table, and are not to be computed again
     * @param changed whether it has another version than that record, which then holds only if it has merely grown
     */
    public record Pick(Source.Part part, Optional<TakenPart> taken, boolean changed, boolean isRead) {}

    @Override
    public List<String> statements() {
        return List.of();
    }

    @Override
    public boolean isIdle() {
        return !picks.isEmpty() && picks.stream().noneMatch(Pick::isRead);
    }

    @Override
    public boolean mayCorrectEvents() {
        return !recorded.isEmpty();
    }
}
