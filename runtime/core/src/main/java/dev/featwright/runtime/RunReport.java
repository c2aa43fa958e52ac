package dev.featwright.runtime;

import dev.featwright.runtime.internal.NameList;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a run did. In the report of a failed run, the rows inserted, updated and deleted are only those that stayed.
 *
 * @param dialect null only if the database was never reached
 * @param fetched rows taken from the source
 * @param filtered fetched rows that the filter skipped
 * @param unchanged keys whose stored row was already right, or newer
 * @param rejected bad rows: those put in quarantine, or the one that stopped the run
 * @param stale stored rows that other logic computed, and that are still not redone
 * @param nonFinite results that were NaN or infinite, and are stored as NULL
 * @param joinedTransaction whether the work is part of the caller's transaction, and is lost unless that commits
 * @param extraColumns columns of the table that the feature set does not have, and does not write
 * @param changedFeatures features that stored rows lacked, or had from other logic
 * @param sql each statement once, in order of first use and without its values
 * @param chunks the first 10,000; a {@link RunListener} sees all
 * @param targets what each of the pipeline's targets was given after the commit
 */
public record RunReport(
        String table,
        @Nullable Dialect dialect,
        Instant start,
        Instant end,
        long fetched,
        long filtered,
        long inserted,
        long updated,
        long unchanged,
        long deleted,
        long rejected,
        long stale,
        long nonFinite,
        boolean joinedTransaction,
        boolean tableCreated,
        List<String> columnsAdded,
        List<String> indexesAdded,
        List<String> extraColumns,
        List<String> changedFeatures,
        List<String> sql,
        Map<Stage, StageReport> stages,
        List<ChunkReport> chunks,
        List<TargetReport> targets) {

    /** From its start to its end, with the deliveries to its targets. */
    public Duration duration() {
        return Duration.between(start, end);
    }

    /** A short summary for people. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(table);
        if (dialect != null) {
            text.append(" on ").append(dialect.product());
        }
        text.append(String.format(Locale.ROOT, ": %,d fetched, %,d inserted, %,d updated", fetched, inserted, updated));
        count(text, unchanged, "unchanged");
        count(text, filtered, "filtered");
        count(text, deleted, "deleted");
        count(text, rejected, "rejected");
        count(text, stale, "stale");
        count(text, nonFinite, "NaN or infinite stored as NULL");
        text.append(String.format(Locale.ROOT, " in %,d ms", duration().toMillis()));
        if (joinedTransaction) {
            text.append("\n  in the caller's transaction, which has yet to commit");
        }
        if (tableCreated) {
            text.append("\n  created the table");
        }
        names(text, "added columns", columnsAdded);
        names(text, "changed features", changedFeatures);
        names(text, "added indexes", indexesAdded);
        names(text, "other columns", extraColumns);
        targets.forEach(target -> text.append("\n  ").append(target));
        return text.toString();
    }

    private static void count(StringBuilder text, long count, String label) {
        if (count > 0) {
            text.append(String.format(Locale.ROOT, ", %,d %s", count, label));
        }
    }

    private static void names(StringBuilder text, String label, List<String> names) {
        if (!names.isEmpty()) {
            text.append("\n  ").append(label).append(": ").append(NameList.of(names));
        }
    }
}
