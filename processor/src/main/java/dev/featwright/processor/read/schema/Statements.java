package dev.featwright.processor.read.schema;

import dev.featwright.processor.read.query.Relation;
import dev.featwright.processor.read.query.Resolver;
import dev.featwright.processor.read.query.SourceColumn;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Applies statements to a schema. It reads tokens, since no parser knows the options that real DDL is full of. */
record Statements(Schema schema) {

    private static final String[] HARMLESS = {
        "insert",
        "update",
        "delete",
        "replace",
        "merge",
        "truncate",
        "grant",
        "revoke",
        "comment",
        "analyze",
        "lock",
        "unlock",
        "vacuum",
        "pragma",
        "refresh",
        "optimize",
        "copy"
    };

    void apply(Cursor statement) {
        try {
            if (statement.take("create")) {
                create(statement);
            } else if (statement.take("alter", "table")) {
                alter(statement);
            } else if (statement.take("alter", "view") || statement.take("alter", "materialized", "view")) {
                alterView(statement);
            } else if (statement.take("drop")) {
                drop(statement);
            } else if (statement.take("rename", "table")) {
                statement.split(",").forEach(this::rename);
            } else if (!statement.peek().is(HARMLESS)) {
                forgetIfDdl(statement);
            }
        } catch (Cursor.NotFollowed e) {
            schema.forget(statement.words());
        }
    }

    /** A procedure or a block may hold DDL, even in a string. */
    private void forgetIfDdl(Cursor statement) {
        Set<String> words = statement.words();
        if (words.contains("table") || words.contains("view") || statement.has("into")) {
            schema.forget(words);
        }
    }

    private void create(Cursor statement) {
        statement.take("or", "replace");
        Stream.of("global", "local", "temporary", "temp", "unlogged", "foreign", "materialized", "recursive")
                .forEach(statement::take);
        boolean isView = statement.take("view")
                || (statement.peek().is("algorithm", "definer", "sql") && statement.seek("view"));
        if (!isView && !statement.take("table")) {
            forgetIfDdl(statement);
            return;
        }
        boolean ifAbsent = statement.take("if", "not", "exists");
        String name = statement.tableName();
        if (!ifAbsent || !schema.has(name)) {
            schema.create(name, isView ? view(statement) : table(statement));
            if (isView) {
                schema.dependOn(name, statement.words());
            }
        }
    }

    private Relation table(Cursor statement) {
        if (statement.take("like")) {
            return schema.get(statement.tableName());
        } else if (statement.take("as")) {
            // The copy has none of the constraints, on some databases.
            return query(statement).map(column -> column.with(SourceColumn.Nulls.NOT_SEEN));
        } else if (!statement.peek().is("(")
                || statement.has("select")
                || statement.has("as")
                || statement.has("inherits")) {
            return Relation.UNKNOWN;
        }
        TableDraft table = new TableDraft(List.of());
        try {
            statement.group().forEach(table::add);
        } catch (Cursor.NotFollowed e) {
            return Relation.UNKNOWN;
        }
        return table.finish();
    }

    private Relation view(Cursor statement) {
        List<String> names = statement.peek().is("(")
                ? statement.group().stream().map(Cursor::name).toList()
                : List.of();
        return statement.seek("as") ? query(statement).renamed(names) : Relation.UNKNOWN;
    }

    private Relation query(Cursor statement) {
        return new Resolver(schema).resolve(statement.rest()).orElse(Relation.UNKNOWN);
    }

    private void alter(Cursor statement) {
        statement.take("if", "exists");
        statement.take("only");
        String name = statement.tableName();
        Relation before = schema.get(name);
        TableDraft table = new TableDraft(before.columns());
        boolean followed = before.complete() && before.guesses().isEmpty();
        String newName = name;
        for (Cursor action : statement.split(",")) {
            if (action.take("rename", "to") || action.take("rename", "as")) {
                newName = action.tableName();
            } else {
                try {
                    table.alter(action);
                } catch (Cursor.NotFollowed e) {
                    followed = false;
                    // It may have been MySQL's RENAME without TO.
                    if (action.words().contains("rename")) {
                        schema.forget(action.words());
                    }
                }
            }
        }
        schema.change(name, followed ? table.finish() : Relation.UNKNOWN);
        if (!newName.equals(name)) {
            schema.rename(name, newName);
        }
    }

    private void alterView(Cursor statement) {
        statement.take("if", "exists");
        String name = statement.tableName();
        if (statement.take("rename", "to")) {
            schema.rename(name, statement.tableName());
        } else if (!statement.peek().is("owner")) {
            schema.change(name, view(statement));
            schema.dependOn(name, statement.words());
        }
    }

    private void drop(Cursor statement) {
        Stream.of("temporary", "foreign", "materialized").forEach(statement::take);
        if (statement.take("table") || statement.take("view")) {
            statement.take("if", "exists");
            statement.split(",").forEach(name -> schema.drop(name.tableName()));
        }
    }

    private void rename(Cursor pair) {
        String from = pair.tableName();
        if (!pair.take("to")) {
            throw new Cursor.NotFollowed();
        }
        schema.rename(from, pair.tableName());
    }
}
