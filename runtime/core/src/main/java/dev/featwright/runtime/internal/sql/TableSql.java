package dev.featwright.runtime.internal.sql;

import dev.featwright.runtime.internal.Memo;
import dev.featwright.runtime.spi.SqlTemplates;
import dev.featwright.runtime.spi.Template;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A feature set's generated SQL, for one table. */
public final class TableSql {

    private final SqlTemplates templates;
    private final TableName table;
    private final Syntax syntax;
    private final Map<String, String> names;
    private final Memo<Object, String> filled = new Memo<>();

    public TableSql(SqlTemplates templates, TableName table, Syntax syntax) {
        this.templates = templates;
        this.table = table;
        this.syntax = syntax;
        this.names = Map.of(
                "table", syntax.quote(table), "schema", syntax.qualifier(table), "name", syntax.quote(table.name()));
    }

    public TableName table() {
        return table;
    }

    public Syntax syntax() {
        return syntax;
    }

    public boolean has(Template template) {
        return templates.has(template);
    }

    /** One statement from a template and the clauses that follow it. */
    public String get(Template... clauses) {
        List<Template> parts = List.of(clauses);
        return filled.get(parts, () -> get(parts, Map.of()));
    }

    public String get(List<Template> clauses, Map<String, String> values) {
        return fill(clauses.stream().map(templates::get).collect(Collectors.joining("\n")), values);
    }

    public Sql get(FixedSql statement) {
        return Sql.of(filled.get(statement, () -> fill(statement.text(), Map.of())));
    }

    public Sql get(FixedSql statement, Map<String, String> values) {
        return Sql.of(fill(statement.text(), values));
    }

    /**
     * {@link Template#SELECT} of only some columns, in the table's order, and clauses after it. The table's last column
     * always follows them, as its line alone has no comma.
     */
    public String select(List<Integer> columns, int width, Template... clauses) {
        List<String> lines = get(Template.SELECT).lines().toList();
        return Stream.of(
                        Stream.of(lines.get(0)),
                        columns.stream().map(column -> lines.get(column + 1)),
                        lines.stream().skip(width),
                        Stream.of(clauses).map(clause -> get(clause)))
                .flatMap(part -> part)
                .collect(Collectors.joining("\n"));
    }

    /** A column's name, type and constraints, as the table is created with them. */
    public String definition(int column) {
        String line = line(Template.CREATE_TABLE, column + 1);
        return line.endsWith(",") ? line.substring(0, line.length() - 1) : line;
    }

    public String addColumn(int column) {
        return get(List.of(Template.ADD_COLUMN), Map.of("column", definition(column)));
    }

    public String createIndex(int index, List<String> columns) {
        return fill(line(Template.CREATE_INDEXES, index), Map.of("index", syntax.quote(table.derive(columns))));
    }

    private String line(Template template, int index) {
        return templates
                .get(template)
                .lines()
                .skip(index)
                .findFirst()
                .orElseThrow()
                .strip();
    }

    private String fill(String template, Map<String, String> values) {
        Map<String, String> all = new HashMap<>(names);
        all.putAll(values);
        return Placeholders.fill(template, all);
    }
}
