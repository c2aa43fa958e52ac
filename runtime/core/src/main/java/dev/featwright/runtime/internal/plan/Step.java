package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.Write;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.books.Books;
import dev.featwright.runtime.internal.books.Freshness;
import dev.featwright.runtime.internal.sql.Syntax;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** One thing that a run does. */
public sealed interface Step {

    /** A sentence for {@code plan()}, or nothing for a step that is always there. */
    String describe();

    /** What it adds to the schema, whenever that is. */
    default List<Alter> additions() {
        return List.of();
    }

    static List<Alter> additionsOf(List<Step> steps) {
        return steps.stream().flatMap(step -> step.additions().stream()).toList();
    }

    static String script(List<String> statements) {
        return statements.stream().map(statement -> statement + ";\n").collect(Collectors.joining());
    }

    static <S extends Step> List<S> all(Class<S> type, List<Step> steps) {
        return steps.stream().filter(type::isInstance).map(type::cast).toList();
    }

    static <S extends Step> Optional<S> first(Class<S> type, List<Step> steps) {
        return all(type, steps).stream().findFirst();
    }

    /** For a step that every such plan has. */
    static <S extends Step> S only(Class<S> type, List<Step> steps) {
        return first(type, steps).orElseThrow();
    }

    /**
     * Stops the run before anything is done.
     *
     * @param remedy DDL for the user to apply
     */
    record Refuse(String reason, List<String> remedy, boolean superseded) implements Step {
        Refuse(String reason, List<String> remedy) {
            this(reason, remedy, false);
        }

        static Refuse because(String reason) {
            return new Refuse(reason, List.of());
        }

        @Override
        public String describe() {
            return remedy.isEmpty() ? reason : reason + "\n\n" + script(remedy);
        }

        public static void requireNone(Optional<Refuse> refusal) {
            if (refusal.isPresent()) {
                String message = refusal.get().describe();
                throw refusal.get().superseded() ? new Failure.Superseded(message) : new Failure(Stage.PLAN, message);
            }
        }
    }

    /** Adds to the schema. These steps commit together, and then the run is planned again. */
    record Alter(Addition addition, String name, String sql) implements Step {
        public enum Addition {
            TABLE,
            FURTHER_TABLE,
            COLUMN,
            INDEX,
            BOOKKEEPING_COLUMN,
            BOOKKEEPING_TABLE,
            BOOKKEEPING_INDEX
        }

        @Override
        public List<Alter> additions() {
            return List.of(this);
        }

        public String subject() {
            return "the " + Syntax.lowerCase(addition.name()).replace('_', ' ') + " " + name;
        }

        @Override
        public String describe() {
            return "Add " + subject() + ".";
        }
    }

    /** Creates the table in the transaction of its first rows, and builds its key after them. */
    record Create(Alter table) implements Step {
        @Override
        public List<Alter> additions() {
            return List.of(table);
        }

        @Override
        public String describe() {
            return table.describe();
        }
    }

    /** Adds the indexes of a table that was empty, once its rows have committed. */
    record Index(List<Alter> additions) implements Step {
        @Override
        public String describe() {
            return additions.stream().map(Alter::describe).collect(Collectors.joining(" "));
        }
    }

    /**
     * Records the logic, before any row is written with it.
     *
     * @param accepts whether the stored rows count as current from now on
     * @param parts what follows for the parts of sources that are on record
     * @param reset whether to forget the events, stream positions and quarantine of a table that is empty
     * @param forgetsDeletedKeys whether to forget the events of keys that somebody deleted, so that they are taken again
     */
    record Register(
            Books books,
            List<String> changedFeatures,
            boolean accepts,
            PartChange parts,
            boolean reset,
            boolean forgetsDeletedKeys,
            String describe)
            implements Step {

        public enum PartChange {
            NONE,
            /** Stored rows turn stale, or stale ones are about to be written. */
            OUTDATE,
            /** The table starts again. */
            FORGET;

            static PartChange of(boolean forgets, boolean outdates) {
                return forgets ? FORGET : outdates ? OUTDATE : NONE;
            }
        }
    }

    /**
     * Fetches source rows and computes them, for the {@link Store} that follows.
     *
     * @param from where they are
     * @param delta present where Java must pick the new rows, since the query may let others through
     * @param whole whether it reads every row of the source
     * @param overlap whether it is one long write, for which a query is worth a second connection
     */
    record Read(Reading from, Optional<Delta> delta, Taking taking, boolean whole, boolean overlap, String describe)
            implements Step {

        /**
         * How Java picks the new rows.
         *
         * @param redone with it, the rows of stale keys count as new
         * @param indexedInOrder whether the table's index can give a range of keys
         */
        public record Delta(Optional<Freshness> redone, boolean indexedInOrder) {}

        /**
         * Which of the rows that are read get computed.
         *
         * @param wholeKeys whether to pass the limit rather than leave some of a key's rows behind
         * @param inAnyOrder whether nobody has asked for an order, so that the rows may be sorted for the table's sake
         * @param checksKeysFirst whether a repeated key must be found before any row is written
         */
        public record Taking(
                Optional<Predicate<Object>> filter,
                OptionalLong limit,
                boolean wholeKeys,
                boolean quarantines,
                boolean inAnyOrder,
                boolean checksKeysFirst,
                int chunkSize) {

            /** For rows that may be taken as they come, in whatever order that is. */
            public static Taking plainly(
                    Optional<Predicate<Object>> filter, OptionalLong limit, boolean quarantines, int chunkSize) {
                return new Taking(filter, limit, false, quarantines, false, false, chunkSize);
            }

            String describe(String rows) {
                return "Compute " + rows + (limit.isPresent() ? ", up to " + limit.getAsLong() : "") + ".";
            }
        }
    }

    /**
     * Writes computed rows.
     *
     * @param redo which stored keys come with all their source rows, to be made again from nothing
     * @param readsAside whether the rows are so many that stored ones are best read on a session of their own
     * @param forgetsByKey whether a key that is not stored may have been deleted with its events still on record
     * @param recordsEvents whether the rows of a set that merges come with event ids, by which each counts once
     * @param corrects whether a total that comes with all its events is made again from them
     */
    record Store(
            Write write,
            boolean refuseEmpty,
            Freshness freshness,
            Redo redo,
            Access access,
            boolean readsAside,
            boolean forgetsByKey,
            boolean recordsEvents,
            boolean corrects,
            OptionalLong commitEvery)
            implements Step {

        /** How the rows meet the table. */
        public enum Access {
            /** No stored row can have their keys. */
            FILL,
            /** Here and there among stored rows. */
            SCATTERED,
            /** The same, and their keys are likely all new. */
            SCATTERED_NEW,
            /** From its start to its end. */
            SWEEP;

            public boolean isScattered() {
                return this == SCATTERED || this == SCATTERED_NEW;
            }
        }

        public enum Redo {
            NONE,
            STALE,
            ALL
        }

        @Override
        public String describe() {
            String what = switch (write) {
                case UPSERT -> "Insert the rows that are new, and update those that differ";
                case INSERT -> "Insert the rows";
                case OVERWRITE -> "Replace every stored row with them";
            };
            return what + (commitEvery.isPresent() ? ", with a commit every " + commitEvery.getAsLong() + "." : ".");
        }
    }

    /**
     * Turns the facts that were read into the rows of the entities that have changed, or have gone.
     *
     * @param fromScratch whether nothing that is stored counts
     * @param completeThrough as a batch holds the time of a fact
     * @param chunkSize in stored rows
     */
    record Aggregate(boolean fromScratch, boolean refuseEmpty, OptionalLong completeThrough, int chunkSize)
            implements Step {

        @Override
        public String describe() {
            return fromScratch
                    ? "Aggregate the facts of every entity."
                    : "Aggregate the facts of each entity that is out of date, and delete the rows that have no facts left.";
        }
    }

    /** Deletes the stored rows whose key a pass over the whole source does not find. */
    record Prune(int chunkSize, boolean refuseEmpty) implements Step {
        @Override
        public String describe() {
            return "Delete the stored rows whose key has left the source.";
        }
    }

    /**
     * Counts the stale rows and adds the run to the history. The watermark and the quarantine are settled only by
     * a pass that no limit cut short.
     *
     * @param watermarkSource present if the pass may move the watermark
     * @param triedSources the sources whose every bad row the pass has tried again
     */
    record Conclude(OptionalLong watermarkSource, long source, Set<Long> triedSources) implements Step {
        @Override
        public String describe() {
            return "";
        }
    }
}
