package dev.featwright.spark.internal.output;

import static dev.featwright.spark.internal.output.Output.refuseIf;
import static java.util.stream.Collectors.joining;

import dev.featwright.runtime.Dialect;
import dev.featwright.runtime.OnChange;
import dev.featwright.runtime.internal.books.Logic;
import dev.featwright.runtime.internal.connect.Backends;
import dev.featwright.runtime.internal.row.Stamps;
import dev.featwright.spark.internal.rows.Names;
import io.delta.tables.DeltaTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;

/** What a Delta table's properties say of it: whose it is, what identifies a row, and which logic has written to it. */
final class DeltaBooks {

    /** The column with the stamp of the logic that computed a row. */
    static final String STAMP = "_logic";

    private static final String FORMAT = "featwright.format";
    private static final String THIS_FORMAT = "1";
    private static final String OWNER = "featwright.table";
    private static final String IDENTITY = "featwright.identity";

    /** Stamps, the newest last. */
    private static final String LOGICS = "featwright.logics";

    /** Those whose rows count as the newest one's. */
    private static final String ACCEPTED = "featwright.accepted";

    private final Output output;
    private final String record;
    private final String identity;
    private final long stamp;

    DeltaBooks(Output output) {
        this.output = output;
        this.record = output.definition.rowType().getSimpleName();
        this.identity = output.definition.layout().identity.names().toString();
        // The dialect says only how the declared source is quoted, so any will do that stays the same.
        this.stamp =
                Logic.of(output.definition, Backends.of(Dialect.POSTGRESQL)).stamp();
    }

    long stamp() {
        return stamp;
    }

    Map<String, String> ofNewTable() {
        return properties(List.of(stamp), List.of());
    }

    /**
     * Makes ours the table's newest logic, or refuses a table that we must not write.
     *
     * @return the stamps that stale rows may have
     */
    List<Long> takeOver(DeltaTable table, String location) {
        Row detail = table.detail().select("properties", "numFiles").first();
        Map<String, String> found = detail.getJavaMap(0);
        refuseIf(
                !found.getOrDefault(FORMAT, THIS_FORMAT).equals(THIS_FORMAT),
                "The Delta table " + output + " is in format " + found.get(FORMAT) + ", and this Featwright knows "
                        + THIS_FORMAT + ". Upgrade Featwright.");
        List<Long> logics = new ArrayList<>();
        List<Long> accepted = List.of();
        if (detail.getLong(1) > 0) {
            requireOurs(found);
            logics.addAll(stamps(found.getOrDefault(LOGICS, Long.toString(Stamps.UNKNOWN))));
            int place = logics.indexOf(stamp);
            if (place == logics.size() - 1) {
                accepted = stamps(found.getOrDefault(ACCEPTED, ""));
            } else if (place >= 0 && output.options.onChange() != OnChange.REVERT) {
                List<Long> later = logics.subList(place + 1, logics.size());
                // Logic is recorded before its rows, so only they show that its write succeeded.
                refuseIf(
                        !rowsOf(table, later).isEmpty(),
                        "This version of " + record + " has been superseded: " + output
                                + " has since been written with other logic. Run that version instead or, "
                                + "to go back to this one, run it with onChange(OnChange.REVERT).");
                later.clear();
            }
            logics.remove(Long.valueOf(stamp));
            if (output.options.onChange() == OnChange.ACCEPT) {
                accepted = List.copyOf(logics);
            }
        }
        List<Long> stale = new ArrayList<>(logics);
        stale.removeAll(accepted);
        logics.add(stamp);
        Map<String, String> wanted = properties(logics, accepted);
        if (!found.entrySet().containsAll(wanted.entrySet())) {
            output.rows.sparkSession().sql(alteration(location, wanted));
        }
        return stale;
    }

    static Dataset<Row> rowsOf(DeltaTable table, List<Long> stamps) {
        Dataset<Row> rows = table.toDF();
        Column unknown = functions.lit(Stamps.UNKNOWN);
        Column stamp =
                List.of(rows.columns()).contains(STAMP) ? functions.coalesce(functions.col(STAMP), unknown) : unknown;
        return rows.where(stamp.isInCollection(stamps));
    }

    private void requireOurs(Map<String, String> found) {
        String owner = output.definition.table();
        refuseIf(
                !owner.equals(found.get(OWNER)),
                "The Delta table " + output + " holds "
                        + (found.containsKey(OWNER) ? found.get(OWNER) : "rows that Featwright did not write")
                        + ". Name another folder or, if its rows are " + record + "'s to change and delete, run: "
                        + alteration(output.toString(), Map.of(OWNER, owner)));
        // Delta has no unique key, so a shorter one would match several rows and give them all the same values.
        refuseIf(
                !found.getOrDefault(IDENTITY, identity).equals(identity),
                "The Delta table " + output + " has a row for each " + found.get(IDENTITY) + ", and " + record
                        + " for each " + identity + ". Name another folder, or empty the table.");
    }

    private Map<String, String> properties(List<Long> logics, List<Long> accepted) {
        return Map.of(
                FORMAT,
                THIS_FORMAT,
                OWNER,
                output.definition.table(),
                IDENTITY,
                identity,
                LOGICS,
                text(logics),
                ACCEPTED,
                text(accepted));
    }

    private static String alteration(String location, Map<String, String> properties) {
        return properties.entrySet().stream()
                .map(entry -> "'" + entry.getKey() + "' = '"
                        + entry.getValue().replace("\\", "\\\\").replace("'", "\\'") + "'")
                .collect(joining(", ", "ALTER TABLE delta." + Names.quoted(location) + " SET TBLPROPERTIES (", ")"));
    }

    private static String text(List<Long> stamps) {
        return stamps.stream().map(String::valueOf).collect(joining(" "));
    }

    private static List<Long> stamps(String text) {
        return Stream.of(text.split(" "))
                .filter(part -> !part.isEmpty())
                .map(Long::valueOf)
                .toList();
    }
}
