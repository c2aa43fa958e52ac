package dev.featwright.processor.read.schema;

import dev.featwright.processor.read.query.Relation;
import dev.featwright.processor.read.query.SourceColumn;
import dev.featwright.processor.read.query.SqlType;
import dev.featwright.processor.read.query.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One table's columns, while a CREATE or an ALTER is read. */
final class TableDraft {

    private static final String[] CONSTRAINTS = {"constraint", "primary", "foreign", "unique", "check"};

    /** These start an index on the MySQL family, and are names of columns elsewhere. */
    private static final String[] INDEXES = {"key", "index", "fulltext", "spatial", "exclude", "period", "partition"};

    private static final String[] TABLE_OPTIONS = {
        "owner", "enable", "disable", "force", "engine", "comment", "auto_increment", "default", "convert", "character",
        "charset", "collate", "algorithm", "lock", "row_format", "validate", "replica", "cluster", "attach", "detach",
        "set", "reset"
    };

    private final List<SourceColumn> columns;
    private final List<String> primaryKey = new ArrayList<>();

    TableDraft(List<SourceColumn> columns) {
        this.columns = new ArrayList<>(columns);
    }

    Relation finish() {
        return Relation.of(columns)
                .map(column -> primaryKey.stream().anyMatch(column::isCalled)
                        ? column.with(SourceColumn.Nulls.PRIMARY_KEY)
                        : column);
    }

    /** A column or a constraint. */
    void add(Cursor definition) {
        refuseInvisible(definition);
        if (definition.peek().is("like")) {
            throw new Cursor.NotFollowed();
        } else if (!definition.peek().is(CONSTRAINTS) && !isIndex(definition)) {
            addColumn(definition);
        } else if (definition.seek("primary", "key")) {
            definition.group().forEach(part -> primaryKey.add(part.name()));
        } else if (definition.has("check")) {
            // A check that speaks of NULL may be there to forbid it.
            Set<String> words = definition.words();
            columns.replaceAll(column -> words.contains("null") && words.containsAll(Token.words(column.name()))
                    ? column.with(SourceColumn.Nulls.NOT_SEEN)
                    : column);
        }
    }

    void alter(Cursor action) {
        refuseInvisible(action);
        if (action.take("add")) {
            alterByAdding(action);
        } else if (action.take("drop")) {
            if (!concernsNoColumn(action)) {
                String name = columnName(action);
                columns.removeIf(column -> column.isCalled(name));
            }
        } else if (action.take("rename")) {
            if (!concernsNoColumn(action)) {
                int index = indexOf(columnName(action));
                action.take("to");
                columns.set(index, columns.get(index).renamed(action.name()));
            }
        } else if (action.take("modify")) {
            String name = columnName(action);
            redeclare(indexOf(name), column(name, action));
        } else if (action.take("change")) {
            redeclare(indexOf(columnName(action)), column(action.name(), action));
        } else if (action.take("alter")) {
            if (!concernsNoColumn(action)) {
                alterColumn(indexOf(columnName(action)), action);
            }
        } else if (!action.peek().is(TABLE_OPTIONS) || action.take("set", "schema")) {
            throw new Cursor.NotFollowed();
        }
    }

    /** The MySQL family leaves such a column out of {@code SELECT *}. */
    private static void refuseInvisible(Cursor definition) {
        if (definition.has("invisible")) {
            throw new Cursor.NotFollowed();
        }
    }

    private void redeclare(int index, SourceColumn column) {
        boolean inKey = columns.get(index).nulls() == SourceColumn.Nulls.PRIMARY_KEY;
        columns.set(index, inKey ? column.with(SourceColumn.Nulls.PRIMARY_KEY) : column);
    }

    private void alterByAdding(Cursor action) {
        boolean isColumn = action.take("column");
        isColumn |= action.take("if", "not", "exists");
        if (action.peek().is("(")) {
            action.group().forEach(this::add);
        } else if (isColumn) {
            addColumn(action);
        } else {
            add(action);
        }
    }

    private void alterColumn(int index, Cursor action) {
        SourceColumn column = columns.get(index);
        if (action.take("set", "not", "null")) {
            columns.set(index, column.with(SourceColumn.Nulls.NOT_SEEN));
        } else if (action.take("drop", "not", "null")) {
            columns.set(index, column.with(SourceColumn.Nulls.DECLARED));
        } else if (action.take("type") || action.take("set", "data", "type")) {
            columns.set(index, new SourceColumn(column.name(), type(action), column.nulls()));
        }
    }

    private void addColumn(Cursor definition) {
        String name = definition.name();
        if (name.contains(Schema.PLACEHOLDER)) {
            throw new Cursor.NotFollowed();
        } else if (columns.stream().noneMatch(column -> column.isCalled(name))) {
            columns.add(column(name, definition));
        }
    }

    private static SourceColumn column(String name, Cursor definition) {
        SqlType type = type(definition);
        if (definition.has("primary")) {
            return new SourceColumn(name, type, SourceColumn.Nulls.PRIMARY_KEY);
        }
        // A domain, which is an unknown type here, may forbid NULL, and a generated column may never be.
        boolean required = type.family() == SqlType.Family.ANY
                || type.name().contains("serial")
                || definition.has("not", "null")
                || (definition.has("check") && definition.words().contains("null"))
                || Stream.of("auto_increment", "generated", "as").anyMatch(definition::has);
        return new SourceColumn(name, type, required ? SourceColumn.Nulls.NOT_SEEN : SourceColumn.Nulls.DECLARED);
    }

    private static SqlType type(Cursor definition) {
        // Arrays, and text that is really bytes, are left to the runtime.
        boolean isOther = definition.has("[")
                || definition.has("array")
                || definition.has("set", "binary")
                || definition.has("charset", "binary")
                || definition.peek(1).is(".");
        return isOther || !definition.peek().isName()
                ? SqlType.UNKNOWN
                : SqlType.named(definition.peek().lowerCase(), definition.has("unsigned"));
    }

    /** {@code KEY by_day (day)} is an index, but {@code key varchar(20)} and {@code period text} are columns. */
    private static boolean isIndex(Cursor definition) {
        Token third = definition.peek(3);
        boolean listsNames = definition.peek(2).is("(", "using")
                && third.isName()
                && !third.text().matches("\\d+");
        return definition.peek().is(INDEXES)
                && (listsNames || definition.peek(1).is("(", "using", "for", "key", "index", "if"));
    }

    private boolean concernsNoColumn(Cursor action) {
        Token first = action.peek();
        return first.is(CONSTRAINTS)
                || (first.is(INDEXES) && columns.stream().noneMatch(column -> column.isCalled(first.text())));
    }

    private static String columnName(Cursor action) {
        action.take("column");
        action.take("if", "exists");
        return action.name();
    }

    private int indexOf(String name) {
        return IntStream.range(0, columns.size())
                .filter(i -> columns.get(i).isCalled(name))
                .findFirst()
                .orElseThrow(Cursor.NotFollowed::new);
    }
}
