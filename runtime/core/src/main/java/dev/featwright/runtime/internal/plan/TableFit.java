package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.db.Misfit;
import dev.featwright.runtime.internal.db.StoredColumn;
import dev.featwright.runtime.internal.db.StoredIndex;
import dev.featwright.runtime.internal.db.StoredTable;
import dev.featwright.runtime.internal.sql.Syntax;
import dev.featwright.runtime.internal.sql.TableName;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Decides whether an existing table can be adopted. */
public final class TableFit {

    private TableFit() {}

    /** Passes where there is no table yet. */
    public static void require(Placement placement, TableState state) {
        Step.Refuse.requireNone(check(placement, state));
    }

    /** The feature table, and then those that go with it. */
    static Optional<Step.Refuse> check(Placement placement, TableState state) {
        return state.table()
                .flatMap(table -> check(placement, placement.table(), table))
                .or(() -> state.events()
                        .flatMap(table -> check(placement, placement.events().orElseThrow(), table)))
                .or(() -> placement.otherTables().stream()
                        .flatMap(other -> state.other(other).flatMap(table -> check(placement, other, table)).stream())
                        .findFirst());
    }

    public static Optional<Step.Refuse> check(Placement placement, Table wanted, StoredTable table) {
        if (table.kind() == StoredTable.Kind.OTHER) {
            return refuse(wanted.name() + " exists, but is not a table. Name another with into(...).", List.of());
        } else if (table.kind() == StoredTable.Kind.ROW_SECURED) {
            return refuse(
                    "Row-level security on " + wanted.name()
                            + " applies to this role, and a writer must see every row. "
                            + "Write as a role with BYPASSRLS, or as the table's owner without FORCE ROW LEVEL SECURITY.",
                    List.of());
        }
        String heading = "The table " + wanted.name() + " does not fit " + placement.rowName() + ":";
        // No column is added to the record of events.
        for (String key : (placement.events().equals(Optional.of(wanted)) ? wanted.columns() : wanted.key()).names()) {
            if (table.column(key, placement.syntax()).isEmpty()) {
                Syntax syntax = placement.syntax();
                TableName aside = wanted.name().sibling(wanted.name().derive(List.of("old")));
                return refuse(
                        heading + " it has no column \"" + key + "\" for the key. Name another table with into(...), "
                                + "or move this one aside:",
                        List.of(placement.backend().mender().rename(wanted.name(), aside, syntax)));
            }
        }
        List<Misfit> misfits = new ArrayList<>();
        checkColumns(placement, wanted, table, misfits);
        checkUniqueness(placement, wanted, table, misfits);
        if (table.kind() == StoredTable.Kind.WITHOUT_TRANSACTIONS) {
            misfits.add(new Misfit.NoTransactions("its storage engine has no transactions"));
        }
        if (misfits.isEmpty()) {
            return Optional.empty();
        }
        return refuse(
                heading
                        + misfits.stream()
                                .map(misfit -> "\n  - " + misfit.reason())
                                .collect(Collectors.joining())
                        + "\nNothing was written. This DDL would mend it; review it first:",
                placement.backend().mender().mend(wanted.columns(), wanted.key(), wanted.sql(), table, misfits));
    }

    private static Optional<Step.Refuse> refuse(String reason, List<String> remedy) {
        return Optional.of(new Step.Refuse(reason, remedy));
    }

    private static void checkColumns(Placement placement, Table wanted, StoredTable table, List<Misfit> misfits) {
        Schema columns = wanted.columns();
        for (int index = 0; index < columns.size(); index++) {
            Column column = columns.column(index);
            StoredColumn stored =
                    table.column(column.name(), placement.syntax()).orElse(null);
            if (stored == null) {
                continue;
            }
            if (!stored.holds().test(column)) {
                misfits.add(new Misfit.WrongColumn(
                        index,
                        stored,
                        "the column \"" + column.name() + "\" is " + stored.type() + ", which is not a type for "
                                + describe(column)));
            } else if (index < wanted.key().size() && column.type() == ValueType.TEXT && !stored.comparesExactly()) {
                misfits.add(new Misfit.WrongColumn(
                        index,
                        stored,
                        "the key column \"" + column.name()
                                + "\" has a collation that takes different keys for equal"));
            }
        }
        for (StoredColumn extra : table.columnsBeyond(columns, placement.syntax())) {
            if (extra.required() && !extra.hasDefault()) {
                misfits.add(new Misfit.RequiredExtra(
                        extra,
                        "the column \"" + extra.name() + "\" is not a feature, takes no NULL and has no default"));
            }
        }
    }

    private static String describe(Column column) {
        if (column.type() == ValueType.DECIMAL) {
            return "a BigDecimal of precision " + column.precision() + " and scale " + column.scale();
        }
        if (column.type() == ValueType.TEXT) {
            return column.length() == Column.UNBOUNDED
                    ? "text of any length (see @FeatureColumn(length))"
                    : "text of up to " + column.length() + " characters (see @FeatureColumn(length))";
        }
        return "every " + column.type().javaName();
    }

    /** Databases disagree on what an upsert does with a second unique index: MariaDB updates another key's row. */
    private static void checkUniqueness(Placement placement, Table wanted, StoredTable table, List<Misfit> misfits) {
        Function<List<String>, Set<String>> asSet =
                names -> names.stream().map(placement.syntax().comparable()).collect(Collectors.toSet());
        List<String> key = wanted.key().names();
        boolean keyed = false;
        for (StoredIndex index : table.indexes()) {
            if (index.unique() && index.plain() && asSet.apply(index.columns()).equals(asSet.apply(key))) {
                keyed = true;
            } else if (index.unique()) {
                misfits.add(new Misfit.ExtraUnique(
                        index,
                        "it has a unique index on (" + String.join(", ", index.columns()) + ") that is not the key"));
            }
        }
        if (!keyed && !key.isEmpty()) {
            misfits.add(new Misfit.NoUniqueKey("it has no unique key on (" + String.join(", ", key) + ")"));
        }
    }
}
