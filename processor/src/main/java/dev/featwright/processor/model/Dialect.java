package dev.featwright.processor.model;

import java.util.Locale;

/** A database to write SQL for. The names are those of the runtime's enum. */
public enum Dialect {
    SQLITE("SQLite"),
    POSTGRESQL("PostgreSQL"),
    MARIADB("MariaDB"),
    MYSQL("MySQL");

    private final String product;

    Dialect(String product) {
        this.product = product;
    }

    public String product() {
        return product;
    }

    /** As {@code -Afeatwright.dialects} spells it. */
    public String option() {
        return name().toLowerCase(Locale.ROOT);
    }
}
