package dev.featwright.spark.internal.rows;

import org.apache.spark.sql.Column;
import org.apache.spark.sql.functions;

/** Names for Spark, in which a dot or a backtick is only a character. */
public final class Names {

    private Names() {}

    public static Column column(String name) {
        return functions.col(quoted(name));
    }

    public static String quoted(String name) {
        return "`" + name.replace("`", "``") + "`";
    }
}
