package dev.featwright.processor.read.query;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import net.sf.jsqlparser.expression.Alias;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.schema.Table;
import net.sf.jsqlparser.statement.select.FromItem;
import net.sf.jsqlparser.statement.select.Join;
import net.sf.jsqlparser.statement.select.ParenthesedSelect;
import net.sf.jsqlparser.statement.select.PlainSelect;
import org.jspecify.annotations.Nullable;

/** The tables that one SELECT reads, after its joins and filters. */
final class FromClause {

    private record Entry(String alias, Relation relation, boolean outer) {}

    private final List<Entry> entries = new ArrayList<>();

    /** Words in conditions. A column among them may have had its NULLs filtered out. */
    private final Set<String> filtered = new HashSet<>();

    /** Columns that USING or NATURAL makes one. */
    private final Set<String> shared = new HashSet<>();

    private final Resolver resolver;
    private final Map<String, Relation> ctes;

    private FromClause(Resolver resolver, Map<String, Relation> ctes) {
        this.resolver = resolver;
        this.ctes = ctes;
    }

    static FromClause of(PlainSelect select, Resolver resolver, Map<String, Relation> ctes) {
        FromClause from = new FromClause(resolver, ctes);
        from.add(select.getFromItem(), false);
        Resolver.orEmpty(select.getJoins()).forEach(from::join);
        from.filterBy(select.getWhere());
        from.filterBy(select.getHaving());
        return from;
    }

    boolean hasAlias(String alias) {
        return entries.stream().anyMatch(entry -> entry.alias.equals(alias));
    }

    /** The columns of the table with this alias, or of all for an empty one. */
    Relation columns(String alias) {
        List<Entry> chosen = entries.stream()
                .filter(entry -> alias.isEmpty() || entry.alias.equals(alias))
                .toList();
        Set<String> listed = new HashSet<>();
        return new Relation(
                chosen.stream()
                        .flatMap(entry -> visible(entry).columns().stream())
                        .filter(column -> {
                            String name = column.name().toLowerCase(Locale.ROOT);
                            return listed.add(name) || !shared.contains(name);
                        })
                        .toList(),
                !chosen.isEmpty() && chosen.stream().allMatch(entry -> entry.relation.complete()),
                chosen.stream()
                        .flatMap(entry -> entry.relation.guesses().stream())
                        .collect(Collectors.toSet()));
    }

    private Relation visible(Entry entry) {
        boolean mayBeUnmatched = entry.outer && !isFiltered(entry);
        return entry.relation.map(column -> {
            String name = column.name().toLowerCase(Locale.ROOT);
            if (shared.contains(name)) {
                return SourceColumn.called(column.name());
            } else if (mayBeUnmatched) {
                return column.with(SourceColumn.Nulls.BY_OUTER_JOIN);
            }
            // A condition on one column of an outer join's table speaks for the others.
            boolean mayBeMatched = column.nulls() == SourceColumn.Nulls.BY_OUTER_JOIN && isFiltered(entry);
            return mayBeMatched || filtered.containsAll(Token.words(name))
                    ? column.with(SourceColumn.Nulls.NOT_SEEN)
                    : column;
        });
    }

    private boolean isFiltered(Entry entry) {
        return filtered.contains(entry.alias)
                || entry.relation.names().stream()
                        .anyMatch(name -> filtered.contains(name.toLowerCase(Locale.ROOT))
                                && entries.stream()
                                                .filter(other -> other.relation
                                                        .find(name)
                                                        .isPresent())
                                                .count()
                                        == 1);
    }

    private void join(Join join) {
        boolean keepsLeft = join.isLeft() || join.isFull();
        boolean keepsRight = join.isRight() || join.isFull();
        // After a comma, a join's left side is not everything before it.
        if (keepsRight && entries.size() == 1) {
            entries.replaceAll(entry -> new Entry(entry.alias, entry.relation, true));
        }
        List<String> earlier = columns("").names();
        Relation added = add(join.getFromItem(), keepsLeft);
        Resolver.orEmpty(join.getUsingColumns()).forEach(column -> shared.add(Resolver.key(column.getColumnName())));
        if (join.isNatural()) {
            earlier.stream()
                    .filter(name -> !added.complete() || added.find(name).isPresent())
                    .forEach(name -> shared.add(name.toLowerCase(Locale.ROOT)));
        }
        if (!keepsLeft && !keepsRight) {
            join.getOnExpressions().forEach(this::filterBy);
        }
    }

    private void filterBy(@Nullable Expression condition) {
        if (condition != null) {
            filtered.addAll(Token.words(condition.toString()));
        }
    }

    private Relation add(@Nullable FromItem item, boolean outer) {
        String name = "";
        Relation relation = Relation.UNKNOWN;
        if (item instanceof Table table) {
            name = Resolver.key(table.getName());
            String qualifier = table.getSchemaName() == null ? "" : Resolver.key(table.getSchemaName()) + ".";
            relation = Objects.requireNonNullElseGet(
                    ctes.get(qualifier + name), () -> resolver.table(qualifier + Resolver.key(table.getName())));
        } else if (item != null && item.getClass() == ParenthesedSelect.class) {
            // Its subclass is a LATERAL query, which sees more than its own tables.
            relation = resolver.select((ParenthesedSelect) item, ctes);
        }
        Alias alias = item == null ? null : item.getAlias();
        if (alias != null) {
            name = Resolver.key(alias.getName());
            relation = relation.renamed(Resolver.orEmpty(alias.getAliasColumns()).stream()
                    .map(column -> Resolver.unquote(column.name))
                    .toList());
        }
        entries.add(new Entry(name, relation, outer));
        return relation;
    }
}
