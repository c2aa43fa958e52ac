package dev.featwright.processor.read.query;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import net.sf.jsqlparser.statement.select.ParenthesedSelect;
import net.sf.jsqlparser.statement.select.PlainSelect;
import net.sf.jsqlparser.statement.select.Select;
import net.sf.jsqlparser.statement.select.SetOperationList;
import net.sf.jsqlparser.statement.select.WithItem;
import org.jspecify.annotations.Nullable;

/** Works out the columns of one query. Whatever it does not follow becomes unknown, and so is never reported. */
public final class Resolver {

    private final Tables tables;
    private final Set<Unknown> unknowns = new LinkedHashSet<>();

    public Resolver(Tables tables) {
        this.tables = tables;
    }

    /** The tables and selected columns that were not found. */
    public Set<Unknown> unknowns() {
        return unknowns;
    }

    /** Empty if the parser cannot read the query. */
    public Optional<Relation> resolve(List<Token> tokens) {
        // The commonest sources need no parser, which is slow to load.
        boolean selectsAll = Token.at(tokens, 0).is("select")
                && Token.at(tokens, 1).is("*")
                && Token.at(tokens, 2).is("from");
        int start = selectsAll ? 3 : tokens.size() > 1 && tokens.get(0).is("table") ? 1 : 0;
        List<Token> rest = tokens.subList(start, tokens.size());
        if (QueryRules.isTableName(rest)) {
            return Optional.of(table(rest.stream().map(Token::lowerCase).collect(Collectors.joining())));
        }
        try {
            return QueryParser.parse(tokens, QueryParser.PATIENCE).map(select -> select(select, Map.of()));
        } catch (StackOverflowError e) {
            // The parser prints an expression by recursion, and a long chain of ORs is a deep one.
            return Optional.empty();
        }
    }

    Relation table(String name) {
        Optional<Relation> table = tables.find(name);
        if (table.isEmpty()) {
            unknowns.add(new Unknown(true, name, tables.names()));
        }
        return table.orElse(Relation.UNKNOWN);
    }

    Relation select(Select select, Map<String, Relation> outerCtes) {
        Map<String, Relation> ctes = withCtes(select, outerCtes);
        if (select instanceof PlainSelect plain) {
            return new SelectList(FromClause.of(plain, this, ctes), unknowns).read(plain);
        } else if (select instanceof ParenthesedSelect inner) {
            return select(inner.getSelect(), ctes);
        } else if (select instanceof SetOperationList operation) {
            List<Relation> parts = operation.getSelects().stream()
                    .map(part -> select(part, ctes))
                    .toList();
            // The first part gives the names, but all of them the types.
            return parts.get(0).map(column -> SourceColumn.called(column.name()));
        }
        return Relation.UNKNOWN;
    }

    private Map<String, Relation> withCtes(Select select, Map<String, Relation> outer) {
        List<WithItem<?>> items = orEmpty(select.getWithItemsList());
        Map<String, Relation> ctes = new HashMap<>(outer);
        // One may refer to itself, or to a later one.
        items.forEach(item -> ctes.put(key(String.valueOf(item.getAliasName())), Relation.UNKNOWN));
        for (WithItem<?> item : items) {
            if (item.getParenthesedStatement() instanceof ParenthesedSelect body
                    && item.getSearchClause() == null
                    && item.getCycleClause() == null) {
                List<String> names = orEmpty(item.getWithItemList()).stream()
                        .map(name -> unquote(name.toString()))
                        .toList();
                ctes.put(key(item.getAliasName()), select(body, ctes).renamed(names));
            }
        }
        return ctes;
    }

    static <T> List<T> orEmpty(@Nullable List<T> list) {
        return list == null ? List.of() : list;
    }

    static String unquote(String name) {
        return name.length() > 1 && (name.startsWith("\"") || name.startsWith("'"))
                ? name.substring(1, name.length() - 1).replace("\"\"", "\"")
                : name;
    }

    static String key(String name) {
        return unquote(name).toLowerCase(Locale.ROOT);
    }
}
