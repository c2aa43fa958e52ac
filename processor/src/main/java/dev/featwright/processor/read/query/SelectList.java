package dev.featwright.processor.read.query;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.sf.jsqlparser.expression.Alias;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.schema.Column;
import net.sf.jsqlparser.schema.Table;
import net.sf.jsqlparser.statement.select.AllColumns;
import net.sf.jsqlparser.statement.select.AllTableColumns;
import net.sf.jsqlparser.statement.select.PlainSelect;
import net.sf.jsqlparser.statement.select.SelectItem;
import org.jspecify.annotations.Nullable;

/** Reads the list of one SELECT. A plain column keeps its type; of an expression only the name is known. */
final class SelectList {

    /** Words that the parser takes for columns, and columns that no DDL declares. */
    private static final Pattern BUILT_IN = Pattern.compile("true|false|null|unknown|_?rowid_?|oid|ctid|[xc]m(?:in|ax)"
            + "|tableoid|(?:current|utc|sql)_\\w+|localtime(?:stamp)?|(?:session_|system_)?user|sysdate|rownum"
            + "|distinctrow|high_priority|straight_join|binary|row_start|row_end|nextval|currval|[@$\\d].*");

    private final FromClause from;
    private final Set<Unknown> unknowns;
    private final List<SourceColumn> columns = new ArrayList<>();
    private final Set<String> guesses = new HashSet<>();
    private boolean complete = true;

    SelectList(FromClause from, Set<Unknown> unknowns) {
        this.from = from;
        this.unknowns = unknowns;
    }

    Relation read(PlainSelect select) {
        select.getSelectItems().forEach(this::add);
        return new Relation(columns, complete, guesses);
    }

    private void add(SelectItem<?> item) {
        Expression expression = item.getExpression();
        Alias alias = item.getAlias();
        if (expression instanceof AllColumns) {
            Relation all = expression instanceof AllTableColumns of
                    ? from.columns(Resolver.key(of.getTable().getName()))
                    : expression.getClass() == AllColumns.class ? from.columns("") : Relation.UNKNOWN;
            columns.addAll(all.columns());
            guesses.addAll(all.guesses());
            complete &= all.complete();
        } else if (expression instanceof Column column && column.getArrayConstructor() == null) {
            SourceColumn found = lookUp(column, alias);
            columns.add(alias == null ? found : found.renamed(Resolver.unquote(alias.getName())));
        } else if (alias != null) {
            columns.add(SourceColumn.called(Resolver.unquote(alias.getName())));
        } else {
            // PostgreSQL calls id::text "id" and count(*) "count", and MySQL calls 'a b' "a b".
            String text = expression.toString();
            guesses.addAll(Token.words(text));
            Stream.of(text.split("[\"']", -1)).forEach(guesses::add);
            complete &= !text.contains(".*") && !text.contains("SELECT *");
        }
    }

    private SourceColumn lookUp(Column column, @Nullable Alias alias) {
        String name = Resolver.unquote(column.getColumnName());
        String key = name.toLowerCase(Locale.ROOT);
        Table table = column.getTable();
        Relation candidates =
                from.columns(table == null || table.getName() == null ? "" : Resolver.key(table.getName()));
        Optional<SourceColumn> found = candidates.find(name);
        // "text" AS kind is a string but for PostgreSQL, where uuid 'text' is a typed one.
        boolean mayBeLiteral = alias != null
                && ((table == null && column.getColumnName().startsWith("\""))
                        || alias.getName().startsWith("'"));
        if (found.isEmpty()
                && candidates.complete()
                && candidates.guesses().isEmpty()
                && !mayBeLiteral
                && !from.hasAlias(key)
                && !BUILT_IN.matcher(key).matches()) {
            unknowns.add(new Unknown(false, name, candidates.names()));
        }
        return found.orElse(SourceColumn.called(name)).renamed(name);
    }
}
