package dev.featwright.processor.read.query;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * The columns of a table or of a query.
 *
 * @param complete whether it is known to have no others
 * @param guesses names that a database may give to the expressions that have none
 */
public record Relation(List<SourceColumn> columns, boolean complete, Set<String> guesses) {

    public static final Relation UNKNOWN = new Relation(List.of(), false, Set.of());

    public static Relation of(List<SourceColumn> columns) {
        return new Relation(List.copyOf(columns), true, Set.of());
    }

    public List<String> names() {
        return columns.stream().map(SourceColumn::name).toList();
    }

    public Optional<SourceColumn> find(String name) {
        return columns.stream().filter(column -> column.isCalled(name)).findFirst();
    }

    public Relation map(UnaryOperator<SourceColumn> change) {
        return new Relation(columns.stream().map(change).toList(), complete, guesses);
    }

    /** With its first columns renamed, as in {@code AS t(a, b)}. */
    public Relation renamed(List<String> names) {
        if (names.isEmpty()) {
            return this;
        }
        if (!complete || !guesses.isEmpty() || names.size() != columns.size()) {
            return new Relation(names.stream().map(SourceColumn::called).toList(), false, Set.of());
        }
        return of(IntStream.range(0, names.size())
                .mapToObj(i -> columns.get(i).renamed(names.get(i)))
                .toList());
    }
}
