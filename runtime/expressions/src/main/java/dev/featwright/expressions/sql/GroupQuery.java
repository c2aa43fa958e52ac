package dev.featwright.expressions.sql;

import static dev.featwright.expressions.sql.FactsTable.PERIOD;

import dev.featwright.expressions.formula.Expr;
import dev.featwright.expressions.formula.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The one shape of query: each row is joined to its members, they are reduced, and formulas combine the results. */
final class GroupQuery {

    private final Steps steps;
    private final RowsTable rows;
    private final Table members;
    private final List<Table> reads = new ArrayList<>();
    private final List<String> outputs;
    private final String from;

    /** @param finer further columns of the grouped query {@code g}, by name, which divide a row's members */
    GroupQuery(Steps steps, RowsTable rows, Table members, Map<String, String> finer, List<Output> columns) {
        this.steps = steps;
        this.rows = rows;
        this.members = members;
        reads.addAll(List.of(rows.table(), members));
        Span joined = columns.stream()
                .flatMap(column -> column.formula().reductions())
                .map(Expr.Reduce::span)
                .reduce(Span::with)
                .orElse(Span.NOW);
        FormulaSql formulas = new FormulaSql(steps.syntax(), rows, joined);
        outputs = columns.stream().map(formulas::render).toList();
        List<String> groups = new ArrayList<>(Sql.qualified("r", rows.columns()));
        List<String> selected = new ArrayList<>(groups);
        finer.forEach((name, value) -> {
            groups.add(value);
            selected.add(value + " AS " + name);
        });
        selected.addAll(formulas.reductions().map((sql, name) -> sql + " AS " + name));
        from = "FROM (\n" + Sql.select(selected) + joinMembers(joined, joinSummaries(formulas.summaries()))
                + "\nGROUP BY " + String.join(", ", groups) + "\n) g" + joinNearest(formulas.nearest());
    }

    GroupQuery(Steps steps, RowsTable rows, Table members, List<Output> columns) {
        this(steps, rows, members, Map.of(), columns);
    }

    /** Stores the outputs in a work table, after the row's identity and some columns of {@code g}. */
    Table intoWork(String purpose, String... carried) {
        Table table = steps.work(purpose);
        into(table, Sql.qualified("g", Sql.with(rows.identity(), carried)), "", rows.identity());
        return table;
    }

    void into(Table table, List<String> leading, String where, List<String> index) {
        steps.create(
                table,
                reads,
                Sql.select(Stream.concat(leading.stream(), outputs.stream()).toList()) + from + where,
                index);
    }

    /** Where no index serves a range, that would compare every period of an entity with every other. */
    private String joinMembers(Span span, String summaries) {
        Optional<String> join = span.length() == 1
                ? Optional.empty()
                : byBlocks(span, summaries).or(() -> byOffsets(span, summaries));
        return join.orElseGet(() -> from(rows.table().sql(), summaries, FormulaSql.within(span)));
    }

    /** Periods are cut into blocks as long as the span, and a row is joined to the one or two that its span touches. */
    private Optional<String> byBlocks(Span span, String summaries) {
        Syntax syntax = steps.syntax();
        int length = span.length();
        return syntax.eachOf(
                        syntax.floorDivide(Sql.plus(PERIOD, span.first()), length),
                        syntax.floorDivide(Sql.plus(PERIOD, span.last()), length))
                .map(each -> from(
                        "(SELECT *, " + each + " AS block_no FROM "
                                + rows.table().sql() + ")",
                        summaries,
                        FormulaSql.within(span) + " AND " + syntax.floorDivide("m." + PERIOD, length)
                                + " = r.block_no"));
    }

    /** Each period of the span is looked up. In a sparse set, most would be missing. */
    private Optional<String> byOffsets(Span span, String summaries) {
        Syntax syntax = steps.syntax();
        String period = Sql.plus("r." + PERIOD, span.first()) + " + " + syntax.asWhole("o.seq");
        return syntax.counting(members, span.length())
                .filter(offsets -> rows.isDense())
                .map(offsets -> from(
                        rows.table().sql(),
                        summaries + "\nCROSS JOIN " + offsets + " o",
                        "m." + PERIOD + " = " + period));
    }

    private String from(String relation, String joins, String onPeriod) {
        return "FROM " + relation + " r" + joins + "\nLEFT JOIN " + members.sql() + " m ON "
                + Sql.equal("m", "r", rows.key()) + " AND " + onPeriod;
    }

    private String joinSummaries(Aliases<FormulaSql.Summary> summaries) {
        if (summaries.isEmpty()) {
            return "";
        }
        List<Output> columns = summaries.map(
                (summary, name) -> new Output(name, summary.formula(), summary.value(), steps.syntax()::asDouble));
        return join(new GroupQuery(steps, rows, members, columns).intoWork("summaries"), "h", "r");
    }

    private String joinNearest(Aliases<String> nearest) {
        if (nearest.isEmpty()) {
            return "";
        }
        List<String> selected = new ArrayList<>(Sql.qualified("m", rows.identity()));
        selected.addAll(nearest.map((sql, name) -> sql + " AS " + name));
        Table table = steps.work("nearest");
        steps.create(table, List.of(members), Sql.select(selected) + "FROM " + members.sql() + " m", rows.identity());
        return join(table, "n", "g");
    }

    private String join(Table table, String alias, String to) {
        reads.add(table);
        return "\nJOIN " + table.sql() + " " + alias + " ON " + Sql.equal(alias, to, rows.identity());
    }
}
