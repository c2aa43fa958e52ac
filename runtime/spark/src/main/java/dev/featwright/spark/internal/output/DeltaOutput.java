package dev.featwright.spark.internal.output;

import static dev.featwright.spark.internal.output.Output.refuseIf;

import dev.featwright.runtime.Ddl;
import dev.featwright.runtime.Write;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.spark.OutputReport;
import dev.featwright.spark.internal.rows.Names;
import dev.featwright.spark.internal.set.SetHandle;
import io.delta.tables.DeltaMergeBuilder;
import io.delta.tables.DeltaTable;
import io.delta.tables.DeltaTableBuilder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.storage.StorageLevel;

/** A feature table in Delta Lake. Each write is one {@code MERGE}, so it commits once and changes only what differs. */
public final class DeltaOutput {

    private static final String STORED = "stored.";
    private static final String FRESH = "fresh.";

    private final Output output;
    private final DeltaBooks books;
    private final Dataset<Row> rows;
    private final Layout layout;
    private final String record;
    private final Write write;
    private final boolean deletes;

    private DeltaOutput(Output output) {
        this.output = output;
        this.books = new DeltaBooks(output);
        this.rows = output.rows.withColumn(DeltaBooks.STAMP, functions.lit(books.stamp()));
        this.layout = output.definition.layout();
        this.record = output.definition.rowType().getSimpleName();
        this.write = output.options.write();
        this.deletes = write == Write.OVERWRITE || output.options.prune();
    }

    public static OutputReport write(SetHandle<?> set, Dataset<?> source, String location) {
        Output output = new Output(set, source, location);
        return output.write(() -> new DeltaOutput(output).write());
    }

    private OutputReport write() throws IOException {
        checkOptions();
        if (!deletes || output.options.allowEmptySource()) {
            return merge();
        }
        // A second reading could find the source emptied.
        rows.persist(StorageLevel.DISK_ONLY());
        try {
            output.refuseEmptySource(() -> rows.count() == 0);
            return merge();
        } finally {
            rows.unpersist();
        }
    }

    private OutputReport merge() throws IOException {
        String location = output.files().makeQualified(output.folder).toString();
        DeltaTable table = open(location);
        List<String> stored = fittingColumns(table.toDF().schema());
        List<Long> outdated = books.takeOver(table, location);
        // Recording the logic may have made a newer version.
        table = open(location);
        DeltaMergeBuilder merge =
                table.as("stored").merge(rows.as("fresh"), sameIdentity()).withSchemaEvolution();
        if (layout.identity.size() > 0) {
            merge = write == Write.INSERT
                    ? merge.whenMatched().update(refusalOfStoredKey())
                    : merge.whenMatched(replaces(stored)).updateAll();
        }
        merge = merge.whenNotMatched().insertAll();
        Row counts = (deletes ? merge.whenNotMatchedBySource().delete() : merge)
                .execute()
                .first();
        return new OutputReport(
                counts.<Long>getAs("num_inserted_rows"),
                counts.<Long>getAs("num_updated_rows"),
                counts.<Long>getAs("num_deleted_rows"),
                outdated.isEmpty() || write == Write.OVERWRITE
                        ? 0
                        : DeltaBooks.rowsOf(open(location), outdated).count());
    }

    private void checkOptions() {
        refuseIf(
                (layout.merges || layout.aggregates) && write != Write.OVERWRITE,
                "Each row of " + record
                        + " is made from many source rows, and a Delta table does not record which it has taken. "
                        + "Give the whole source with write(Write.OVERWRITE), or run the set into a database.");
        refuseIf(
                layout.identity.size() == 0 && (write == Write.UPSERT || output.options.prune()),
                record
                        + " has no key to match or prune by. Use write(Write.INSERT) to append, or write(Write.OVERWRITE).");
        refuseIf(
                output.options.prune() && output.definition.eventTime().isPresent(),
                "prune is not supported for the history of " + record
                        + " in a Delta table. Use write(Write.OVERWRITE).");
        refuseIf(
                output.options.prune()
                        && write != Write.OVERWRITE
                        && output.options.filter().isPresent(),
                "prune keeps the keys of filtered rows, which a write to a Delta table does not see. "
                        + "Leave out prune or, if those keys should be deleted, filter the dataset.");
        refuseIf(
                output.options.ddl() != Ddl.AUTO,
                "A write to a Delta table creates it and adds its columns. Leave ddl(...) out of the factory.");
    }

    /** A new table is committed empty, so that two first writers cannot both add a key. */
    private DeltaTable open(String location) throws IOException {
        SparkSession spark = output.rows.sparkSession();
        if (!DeltaTable.isDeltaTable(spark, location)) {
            refuseIf(!output.isVacant(), output + " holds something other than a Delta table. Name another folder.");
            DeltaTableBuilder table = DeltaTable.createIfNotExists(spark)
                    .location(location)
                    .addColumns(output.rows.schema().add(DeltaBooks.STAMP, DataTypes.LongType));
            books.ofNewTable().forEach(table::property);
            table.execute();
        }
        return DeltaTable.forPath(spark, location);
    }

    /** Those of our columns that the table has. Delta would cast a value to another type, and round it in silence. */
    private List<String> fittingColumns(StructType table) {
        List<String> found = new ArrayList<>();
        for (StructField ours : rows.schema().fields()) {
            Optional<StructField> theirs = Stream.of(table.fields())
                    .filter(field -> field.name().equalsIgnoreCase(ours.name()))
                    .findFirst();
            String type = ours.dataType().catalogString();
            String misfit = "The Delta table " + output + " does not fit " + record + ": ";
            if (theirs.isPresent()) {
                String other = theirs.get().dataType().catalogString();
                refuseIf(
                        !other.equals(type),
                        misfit + "its column \"" + ours.name() + "\" is " + other + ", not " + type
                                + ". Rename the feature, or name another folder.");
                found.add(ours.name());
            } else {
                refuseIf(
                        layout.head.names().contains(ours.name()),
                        misfit + "it has no column \"" + ours.name() + "\". Name another folder.");
            }
        }
        return found;
    }

    private Column sameIdentity() {
        return layout.identity.names().stream()
                .map(name -> column(STORED, name).equalTo(column(FRESH, name)))
                .reduce(Column::and)
                .orElse(functions.lit(false));
    }

    private Column replaces(List<String> stored) {
        // The stamp stays out of the structs: it is never NULL, and Spark cannot compare those that differ in that.
        List<String> values = List.of(output.rows.columns());
        Column differs = stored.size() < rows.schema().size()
                ? functions.lit(true)
                : functions.not(struct(STORED, values)
                        .eqNullSafe(struct(FRESH, values))
                        .and(column(STORED, DeltaBooks.STAMP).eqNullSafe(books.stamp())));
        return output.definition
                .updatedAt()
                .filter(time -> write != Write.OVERWRITE)
                .map(time -> column(STORED, time.name()).gt(column(FRESH, time.name())))
                .map(isNewer -> differs.and(functions.not(isNewer.eqNullSafe(true))))
                .orElse(differs);
    }

    private static Column column(String side, String name) {
        return functions.col(side + Names.quoted(name));
    }

    private static Column struct(String side, List<String> names) {
        return functions.struct(names.stream().map(name -> column(side, name)).toArray(Column[]::new));
    }

    /** As a value, not a condition: Spark may test a condition on rows that match nothing. */
    private Map<String, Column> refusalOfStoredKey() {
        List<String> identity = layout.identity.names();
        Column message = functions.concat(
                functions.lit("Write.INSERT found the key " + identity + " = "),
                struct(FRESH, identity).cast("string"),
                functions.lit(" already stored."));
        StructField first = rows.schema().fields()[0];
        return Map.of(Names.quoted(first.name()), functions.raise_error(message).cast(first.dataType()));
    }
}
