package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.Ddl;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.books.BookSql;
import dev.featwright.runtime.internal.db.Home;
import dev.featwright.runtime.internal.db.StoredIndex;
import dev.featwright.runtime.internal.db.StoredTable;
import dev.featwright.runtime.spi.Template;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides what to add to the schema. Nothing is ever dropped, renamed or retyped. */
public final class SchemaPlanner {

    /** In bytes. It is PostgreSQL's, less the entry's header. */
    private static final int SMALLEST_INDEX_ENTRY_LIMIT = 2680;

    private SchemaPlanner() {}

    /** All that an empty database needs. */
    public static String script(Placement placement) {
        Stream<Step.Alter> all = Stream.concat(
                own(placement, Optional.empty(), other -> Optional.empty()).stream(),
                bookkeeping(placement, new Home(placement.name(), Set.of()), Optional.empty()));
        return Step.script(all.map(Step.Alter::sql).toList());
    }

    static List<Step> plan(Placement placement, Ddl policy, TableState state) {
        boolean exists = state.table().isPresent();

        // Beside a new table no schema need be named that the user did not name, so the script suits any database.
        Placement placed = exists ? placement : placement.locatedAt(placement.name());
        List<Step.Alter> own = own(placed, state.table(), state::other);
        List<Step.Alter> additions = Stream.concat(own.stream(), bookkeeping(placed, state.home(), state.events()))
                .toList();
        boolean allowed = own.isEmpty()
                ? policy != Ddl.NONE
                : policy == Ddl.AUTO || policy == (exists ? Ddl.ALTER_ONLY : Ddl.CREATE_ONLY);
        Optional<String> obstacle =
                allowed ? state.obstacleToDdl() : Optional.of("Ddl." + policy + " forbids adding it");
        List<Step> steps = new ArrayList<>();
        if (!additions.isEmpty() && obstacle.isPresent()) {
            String missing = exists
                    ? placement.name() + " lacks "
                            + additions.stream().map(Step.Alter::subject).collect(Collectors.joining(", "))
                    : "The database lacks " + own.get(0).subject();
            steps.add(new Step.Refuse(
                    missing + ", and " + obstacle.get() + ". Apply this DDL, then run again:",
                    additions.stream().map(Step.Alter::sql).toList()));
        }
        steps.addAll(additions);
        return steps;
    }

    /** The indexes that a table and its record of events still lack. */
    public static List<Step> indexes(Placement placement, TableState state) {
        return List.copyOf(indexes(plan(placement, Ddl.AUTO, state)));
    }

    /** For a run into an empty table. Building an index after the rows beats keeping it up. */
    static List<Step> putOffIndexes(Placement placement, List<Step> steps) {
        boolean oneBulkWrite = Step.only(Step.Read.class, steps).overlap();
        List<Step.Alter> indexes = takesEveryRow(placement) ? indexes(steps) : List.of();
        List<Step> result = new ArrayList<>(steps);
        result.removeAll(indexes);
        // An index that is not put off needs its table first.
        if (oneBulkWrite && indexes(result).isEmpty() && placement.sql().has(Template.ADD_KEY)) {
            result.replaceAll(step -> step instanceof Step.Alter alter && alter.addition() == Step.Alter.Addition.TABLE
                    ? new Step.Create(alter)
                    : step);
        }
        if (!indexes.isEmpty()) {
            result.add(new Step.Index(indexes));
        }
        return result;
    }

    /** A row that an index refuses must be found before it commits, or the index could never be added. */
    private static boolean takesEveryRow(Placement placement) {
        Schema columns = placement.table().columns();
        return placement.table().indexes().stream()
                .allMatch(index -> index.stream()
                                .map(name -> columns.column(columns.names().indexOf(name)))
                                .mapToLong(SchemaPlanner::mostBytes)
                                .sum()
                        <= SMALLEST_INDEX_ENTRY_LIMIT);
    }

    private static long mostBytes(Column column) {
        return switch (column.type()) {
            case TEXT -> 8 + 4L * column.length();
            case BYTES, FLOAT_ARRAY, DOUBLE_ARRAY -> Integer.MAX_VALUE;
            default -> 16L + column.precision();
        };
    }

    private static List<Step.Alter> indexes(List<Step> steps) {
        return Step.all(Step.Alter.class, steps).stream()
                .filter(alter -> alter.addition() == Step.Alter.Addition.INDEX
                        || alter.addition() == Step.Alter.Addition.BOOKKEEPING_INDEX)
                .toList();
    }

    /** What the set's tables lack. */
    private static List<Step.Alter> own(
            Placement placement, Optional<StoredTable> stored, Function<Table, Optional<StoredTable>> others) {
        List<Step.Alter> additions = new ArrayList<>(complete(placement.table(), stored, Step.Alter.Addition.TABLE));
        for (Table other : placement.otherTables()) {
            additions.addAll(complete(other, others.apply(other), Step.Alter.Addition.FURTHER_TABLE));
        }
        return additions;
    }

    private static List<Step.Alter> complete(Table wanted, Optional<StoredTable> stored, Step.Alter.Addition asTable) {
        List<Step.Alter> additions = new ArrayList<>(stored.map(table -> missingColumns(wanted, table))
                .orElseGet(() -> List.of(new Step.Alter(
                        asTable, wanted.name().toString(), wanted.sql().get(Template.CREATE_TABLE)))));
        additions.addAll(missingIndexes(wanted, stored, Step.Alter.Addition.INDEX));
        return additions;
    }

    private static List<Step.Alter> missingColumns(Table wanted, StoredTable table) {
        List<Step.Alter> additions = new ArrayList<>();
        Schema columns = wanted.columns();
        for (int column = 0; column < columns.size(); column++) {
            String name = columns.column(column).name();
            if (table.column(name, wanted.sql().syntax()).isEmpty()) {
                Step.Alter.Addition addition =
                        name.startsWith("_") ? Step.Alter.Addition.BOOKKEEPING_COLUMN : Step.Alter.Addition.COLUMN;
                additions.add(new Step.Alter(addition, name, wanted.sql().addColumn(column)));
            }
        }

        return additions;
    }

    private static Stream<Step.Alter> bookkeeping(Placement placement, Home home, Optional<StoredTable> events) {
        Step.Alter.Addition addition = Step.Alter.Addition.BOOKKEEPING_TABLE;
        Stream<Step.Alter> tables = Stream.concat(
                BookSql.TABLES.stream()
                        .filter(table -> !home.has(table.getKey()))
                        .map(table -> new Step.Alter(
                                addition, table.getKey(), placement.shelf().text(table.getValue()))),
                placement.events().stream()
                        .filter(table -> !home.has(table.name().name()))
                        .map(table -> new Step.Alter(
                                addition, table.name().name(), table.sql().get(Template.CREATE_TABLE))));
        return Stream.concat(
                tables,
                placement.events().stream()
                        .flatMap(table ->
                                missingIndexes(table, events, Step.Alter.Addition.BOOKKEEPING_INDEX).stream()));
    }

    /** Indexes match by their columns in order, whatever they are called. */
    private static List<Step.Alter> missingIndexes(
            Table table, Optional<StoredTable> stored, Step.Alter.Addition addition) {
        UnaryOperator<List<String>> comparable = columns ->
                columns.stream().map(table.sql().syntax().comparable()).toList();
        Set<List<String>> present = stored.map(found ->
                        found.indexes().stream().filter(StoredIndex::plain).map(StoredIndex::columns))
                .orElseGet(() -> Stream.of(table.key().names()))
                .map(comparable)
                .collect(Collectors.toCollection(HashSet::new));
        List<List<String>> wanted = table.indexes();
        List<Step.Alter> additions = new ArrayList<>();
        for (int index = 0; index < wanted.size(); index++) {
            List<String> columns = wanted.get(index);
            if (present.add(comparable.apply(columns))) {
                additions.add(new Step.Alter(
                        addition,
                        "(" + String.join(", ", columns) + ")",
                        table.sql().createIndex(index, columns)));
            }
        }
        return additions;
    }
}
