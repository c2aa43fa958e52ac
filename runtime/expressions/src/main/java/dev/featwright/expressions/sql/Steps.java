package dev.featwright.expressions.sql;

import static java.util.stream.Collectors.joining;

import dev.featwright.expressions.catalog.Identifiers;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Names a script's tables, and collects the steps that create them. */
final class Steps {

    /** What fills a table. */
    record Query(Table table, String text) {}

    private final Syntax syntax;
    private final String qualifier;
    private final String base;
    private final List<Step> steps = new ArrayList<>();
    private final List<Query> queries = new ArrayList<>();
    private final List<Table> workTables = new ArrayList<>();

    Steps(Syntax syntax, List<String> schema, String base) {
        this.syntax = syntax;
        this.qualifier = schema.stream().map(part -> syntax.quote(part) + ".").collect(joining());
        this.base = base;
    }

    Syntax syntax() {
        return syntax;
    }

    /** What the names of all tables start with. */
    String base() {
        return base;
    }

    Table result(String suffix) {
        String name = Identifiers.join(base, suffix);
        return new Table(name, qualifier, syntax.quote(name));
    }

    /** A table that the last step drops. */
    Table work(String purpose) {
        Table table = result("__w_" + purpose + "_" + (workTables.size() + 1));
        workTables.add(table);
        return table;
    }

    /** Fills a table from a query, and indexes it. */
    void create(Table table, List<Table> reads, String query, List<String> index) {
        List<String> statements = new ArrayList<>(syntax.replace(table, "AS\n" + query));
        statements.addAll(syntax.index(table, String.join(", ", index)));
        add(table, reads, statements);
        queries.add(new Query(table, query));
    }

    /** Each after those that it reads. */
    List<Query> queries() {
        return queries;
    }

    void add(Table table, List<Table> reads, List<String> statements) {
        steps.add(new Step(
                table.name(), reads.stream().map(Table::name).distinct().toList(), statements));
    }

    Stream<String> tableNames() {
        return steps.stream().map(Step::name);
    }

    List<Step> finish() {
        Set<String> last = new LinkedHashSet<>(tableNames().toList());
        steps.forEach(step -> step.dependsOn().forEach(last::remove));
        Step cleanUp = new Step(
                Identifiers.join(base, "__clean_up"),
                List.copyOf(last),
                workTables.stream().map(syntax::drop).toList());
        return Stream.concat(steps.stream(), Stream.of(cleanUp)).toList();
    }
}
