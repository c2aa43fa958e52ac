package dev.featwright.runtime.internal.books;

import dev.featwright.runtime.internal.row.Stamps;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What is recorded about one feature table.
 *
 * @param format the newest format that the bookkeeping tables hold
 * @param tableName as it was spelled, or empty if nothing is recorded
 * @param owner the feature set that last took the table over
 * @param known every logic that has written rows, by stamp
 * @param reigned the stamps of those that are or were current
 */
public record Books(
        int format,
        String tableName,
        Owner owner,
        Standing standing,
        Optional<Watermark> watermark,
        Map<Long, Logic> known,
        Set<Long> reigned) {

    public static final int FORMAT = 1;

    public static final Books BLANK =
            new Books(FORMAT, "", Owner.NOBODY, Standing.NONE, Optional.empty(), Map.of(), Set.of());

    /** A record, and a digest of the source that it declares. */
    public record Owner(String record, long source) {
        static final Owner NOBODY = new Owner("", 0);

        public String simpleName() {
            return record.replaceFirst(".*[.$]", "");
        }
    }

    /** The greatest value taken from a column. */
    public record Watermark(String column, long value) {}

    /** A stamp that is not known has no features. */
    public Logic logic(long stamp) {
        return known.getOrDefault(stamp, new Logic(stamp, new TreeMap<>()));
    }

    /** The stamps of rows that a logic need not compute again: they have all its features, or have been accepted. */
    public Freshness freshness(Logic logic) {
        Set<Long> fresh = new TreeSet<>(Set.of(logic.stamp()));
        known.values().stream()
                .filter(other -> logic.changedSince(other).isEmpty())
                .forEach(other -> fresh.add(other.stamp()));
        if (logic.stamp() == standing.current()) {
            fresh.addAll(standing.accepted());
        }
        return new Freshness(logic.stamp(), fresh);
    }

    /** Whether a logic was current once, and another has taken over. */
    public boolean hasSuperseded(Logic logic) {
        return standing.current() != logic.stamp() && reigned.contains(logic.stamp());
    }

    public Books with(Standing other) {
        Set<Long> nowReigned = new HashSet<>(reigned);
        nowReigned.add(other.current());
        nowReigned.remove(Stamps.UNKNOWN);
        return new Books(format, tableName, owner, other, watermark, known, nowReigned);
    }

    public Books with(Watermark other) {
        return new Books(format, tableName, owner, standing, Optional.of(other), known, reigned);
    }

    public Books knowing(Logic logic) {
        Map<Long, Logic> more = new HashMap<>(known);
        more.put(logic.stamp(), logic);
        return new Books(format, tableName, owner, standing, watermark, more, reigned);
    }

    public Books named(String table, Owner record) {
        return new Books(format, table, record, standing, watermark, known, reigned);
    }
}
