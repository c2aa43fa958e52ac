package dev.featwright.conformance.support;

import java.util.List;

/** All the tables of a test's database, whoever made them. */
public final class Tables {
    private Tables() {}

    public static List<String> names(Db db) {
        return db.rows(db.pick(
                "SELECT name FROM sqlite_master WHERE type = 'table'",
                "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()",
                "SELECT table_name FROM information_schema.tables WHERE table_schema = database()"));
    }

    /** Much quicker than a new database. */
    public static void dropAll(Db db) {
        names(db).forEach(table -> db.execute("DROP TABLE " + table));
    }
}
