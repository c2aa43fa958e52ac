package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.Ddl;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.db.StoredIndex;
import dev.featwright.runtime.internal.db.StoredTable;
import dev.featwright.runtime.internal.sql.Syntax;
import dev.featwright.runtime.spi.Template;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Decides what to add to the schema. Nothing is ever dropped, renamed or retyped. */
public final class SchemaPlanner {

    private SchemaPlanner() {}

    static List<Step> plan(Target target, Ddl policy, TableState state) {
        Optional<Step.Refuse> misfit = state.table().flatMap(table -> TableFit.check(target, table));
        if (misfit.isPresent()) {
            return List.of(misfit.get());
        }
        List<Step.Alter> additions =
                state.table().map(table -> extend(target, table)).orElseGet(() -> create(target));
        List<Step> steps = new ArrayList<>(additions);
        boolean exists = state.table().isPresent();
        boolean allowed = policy == Ddl.AUTO || policy == (exists ? Ddl.ALTER_ONLY : Ddl.CREATE_ONLY);
        Optional<String> obstacle =
                allowed ? state.obstacleToDdl() : Optional.of("Ddl." + policy + " forbids adding it");
        if (!additions.isEmpty() && obstacle.isPresent()) {
            String missing = (exists ? additions : additions.subList(0, 1))
                    .stream()
                            .map(alter ->
                                    "the " + Syntax.lowerCase(alter.addition().name()) + " " + alter.name())
                            .collect(Collectors.joining(", "));
            String owner = exists ? target.table().toString() : "The database";
            steps.add(
                    0,
                    new Step.Refuse(
                            owner + " lacks " + missing + ", and " + obstacle.get()
                                    + ". Apply this DDL, then run again:",
                            additions.stream().map(Step.Alter::sql).toList()));
        }
        return steps;
    }

    public static List<Step.Alter> create(Target target) {
        List<Step.Alter> additions = new ArrayList<>();
        additions.add(new Step.Alter(
                Step.Alter.Addition.TABLE,
                target.table().toString(),
                target.sql().get(Template.CREATE_TABLE)));
        additions.addAll(
                missingIndexes(target, List.of(target.definition().key().names())));
        return additions;
    }

    private static List<Step.Alter> extend(Target target, StoredTable table) {
        List<Step.Alter> additions = new ArrayList<>();
        Schema columns = target.definition().columns();
        for (int column = 0; column < columns.size(); column++) {
            String name = columns.column(column).name();
            if (table.column(name, target.syntax()).isEmpty()) {
                additions.add(new Step.Alter(
                        Step.Alter.Addition.COLUMN, name, target.sql().addColumn(column)));
            }
        }
        List<List<String>> indexed = table.indexes().stream()
                .filter(StoredIndex::plain)
                .map(StoredIndex::columns)
                .toList();
        additions.addAll(missingIndexes(target, indexed));
        return additions;
    }

    /** Indexes match by their columns in order, whatever they are called. */
    private static List<Step.Alter> missingIndexes(Target target, List<List<String>> indexed) {
        UnaryOperator<List<String>> comparable =
                columns -> columns.stream().map(target.syntax().comparable()).toList();
        Set<List<String>> present = indexed.stream().map(comparable).collect(Collectors.toCollection(HashSet::new));
        List<List<String>> wanted = target.definition().indexes();
        List<Step.Alter> additions = new ArrayList<>();
        for (int index = 0; index < wanted.size(); index++) {
            List<String> columns = wanted.get(index);
            if (present.add(comparable.apply(columns))) {
                additions.add(new Step.Alter(
                        Step.Alter.Addition.INDEX,
                        "(" + String.join(", ", columns) + ")",
                        target.sql().createIndex(index, columns)));
            }
        }
        return additions;
    }
}
