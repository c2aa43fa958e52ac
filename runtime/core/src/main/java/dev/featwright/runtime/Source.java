package dev.featwright.runtime;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.connect.Lender;
import dev.featwright.runtime.internal.remote.ResultSource;
import dev.featwright.runtime.internal.source.ListedSource;
import dev.featwright.runtime.internal.source.RecordSource;
import dev.featwright.runtime.internal.source.ValuePart;
import java.sql.ResultSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/**
 * Rows from outside the feature table's database, for {@link Pipeline#from}. A source holds nothing open, and can be
 * used again. What goes wrong in it is a {@link TransferException}.
 */
public interface Source {

    /**
     * Records of the pipeline's own class. Every run reads them all.
     */
    static Source of(Iterable<? extends Record> records) {
        return RecordSource.of(Objects.requireNonNull(records));
    }

    /** The same for a stream, which can be read once, and is closed when it has been. */
    static Source of(Stream<? extends Record> records) {
        return RecordSource.of(Objects.requireNonNull(records));
    }

    /** A custom source, whose parts are listed anew for each run, and read on the calling thread. */
    static Source of(String name, Supplier<? extends List<? extends Part>> parts) {
        return new ListedSource(Objects.requireNonNull(name), Objects.requireNonNull(parts));
    }

    /** A table or a query in another database, with any driver. The values are bound to the query's {@code ?} marks. */
    static JdbcSource jdbc(DataSource database, String tableOrQuery, @Nullable Object... values) {
        return JdbcSource.of(new Lender.OfDataSource(Objects.requireNonNull(database)), tableOrQuery, values);
    }

    /** The same, on handles of its own. */
    static JdbcSource jdbc(Jdbi database, String tableOrQuery, @Nullable Object... values) {
        return JdbcSource.of(new Lender.OfJdbi(Objects.requireNonNull(database)), tableOrQuery, values);
    }

    /** The rows that are left in a result, which can be read once. Its owner closes it. */
    static Source jdbc(ResultSet rows) {
        return new ResultSource(Objects.requireNonNull(rows));
    }

    /** Says what it is, in messages and in the bookkeeping. It stays the same between runs, and holds no password. */
    String name();

    /** What it consists of now, such as the files of a folder, in the order to read them. */
    List<Part> parts();

    /**
     * Its columns, each with the narrowest usual type that holds all its values. This may read everything, and a run
     * never asks. A column's {@code source} is its name as the source spells it.
     */
    default Schema describe() {
        throw new TransferException(name() + " cannot describe its columns.");
    }

    /** False if reading its rows uses them up. {@link Pipeline#plan()} then refuses it. */
    default boolean isRepeatable() {
        return true;
    }

    /**
     * True if its parts must be read on the thread that calls the pipeline, as they must if they use that thread's
     * transaction or its {@code ThreadLocal}s. False lets another thread read ahead, which is quicker.
     */
    default boolean isThreadBound() {
        return true;
    }

    /** True if the rows of a part that has gone may be in another part now, as they are after a compaction. */
    default boolean movesRows() {
        return false;
    }

    /** True if a part of this name is not selected, as by a pattern. That it is not listed then says nothing of its rows. */
    default boolean leavesOut(String part) {
        return false;
    }

    /** A share of the rows that changes as one. */
    interface Part {

        /**
         * A part of plain Java values, which enter their cells as {@link Cells#put} says.
         *
         * @param version null if every run is to read the part
         * @param columns the names of a row's values, in order
         * @param rows asked each time that the part is read. Its stream is closed afterwards
         */
        static Part of(
                String name,
                @Nullable String version,
                List<String> columns,
                Supplier<? extends Stream<? extends List<?>>> rows) {
            return new ValuePart(
                    Objects.requireNonNull(name),
                    Optional.ofNullable(version),
                    List.copyOf(columns),
                    Objects.requireNonNull(rows));
        }

        /** Tells it from the other parts, and stays the same between runs. */
        String name();

        /**
         * Differs whenever the rows may, also through the options that they are read with. A part that was taken is
         * not read again while this stays the same. One that has none is read by every run.
         */
        Optional<String> version();

        /** Whether its rows are still those of a version that it gave. That may be known sooner than its version is. */
        default boolean isAt(String version) {
            return version().equals(Optional.of(version));
        }

        /** How large it is, in any one unit for the whole source, such as bytes or rows. */
        default OptionalLong size() {
            return OptionalLong.empty();
        }

        /**
         * Finds each column by its {@code source} name, and fails if one is missing.
         *
         * @param batchRows the most rows in one batch
         */
        Rows open(Schema columns, int batchRows);
    }

    /**
     * An open part. A value that does not fit its column is a fault of its row in the batch, and no exception. The row's
     * other cells are still filled.
     */
    interface Rows extends AutoCloseable {

        /** The next batch, which is never empty and now belongs to the caller, or null at the end. */
        @Nullable
        Batch next();

        /** Where a row of the last batch is, for a message: {@code orders.csv, line 12}. */
        String locate(int row);

        /** How much of the part's {@link Part#size() size} has been read. */
        default long position() {
            return 0;
        }

        @Override
        void close();
    }
}
