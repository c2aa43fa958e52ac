package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.internal.db.StoredColumn;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.spi.Template;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Decides which shortcuts are worth trying, for a delta that one exact join would find. */
record ShortcutPlanner(Placement placement, TableState state, SourceQuery query) {

    /** {@code order} has the clauses that the rows must be ordered by. */
    List<Shortcut> plan(Step.Read.Delta delta, List<Template> order, boolean fewAreLeft) {
        Layout layout = placement.layout();
        List<Integer> key = layout.deltaKeyInputs();
        List<Shortcut> shortcuts = new ArrayList<>();
        Optional<Sql> span = span(placement, state);
        if (span.isPresent()) {
            shortcuts.add(new Shortcut.OutsideSpan(
                    span.get(), query.integerKey(key.get(0)), query.draft(Template.WHERE_OUTSIDE_SPAN, order)));
        }
        if (placement.sql().has(Template.WHERE_NEW_BY_MERGE) && query.source().isCheapToRepeat(placement.syntax())) {
            shortcuts.add(new Shortcut.OnIntegers(
                    query.integerKey(key.get(0)), query.readingTwice(Template.WHERE_NEW_BY_MERGE, order)));
        }
        if (placement.sql().has(Template.WHERE_SOURCE_KEY_IN)
                && fewAreLeft
                && query.source().isCheapToRepeat(placement.syntax())) {
            boolean joined = placement.sql().has(Template.FETCH_NEW_KEYS);
            List<Integer> compared = layout.deltaInputs();
            shortcuts.add(new Shortcut.KeysFirst(
                    query.select(
                            compared,
                            List.of(joined ? Template.FETCH_NEW_KEYS : Template.FETCH),
                            Map.of("limit", String.valueOf(Shortcut.KeysFirst.MOST_PARAMETERS + 1))),
                    query.cells(compared),
                    joined,
                    delta,
                    query.draft(Template.WHERE_SOURCE_KEY_IN, order)));
        }
        return shortcuts;
    }

    /** False where earlier runs may have left many rows behind, whose keys would be found again. */
    static boolean fewAreLeft(Step.Read.Taking taking, TableState state) {
        return taking.filter().isEmpty() && taking.limit().isEmpty() && !state.hasQuarantine();
    }

    /** The query that shows whether the stored keys have a gap, where their having none would prove anything. */
    static Optional<Sql> span(Placement placement, TableState state) {
        return placement.sql().has(Template.WHERE_OUTSIDE_SPAN) && hasKeyInEveryRow(placement, state)
                ? Optional.of(Sql.of(
                        placement.events().orElse(placement.table()).sql().get(Template.SELECT_SPAN)))
                : Optional.empty();
    }

    /** In an adopted table, a NULL key would be counted as if it filled a gap. */
    private static boolean hasKeyInEveryRow(Placement placement, TableState state) {
        return placement.events().isPresent()
                || state.table()
                        .flatMap(table ->
                                table.column(placement.layout().key.column(0).name(), placement.syntax()))
                        .filter(StoredColumn::required)
                        .isPresent();
    }
}
