package dev.featwright.runtime;

/** A database that can hold feature tables. */
public enum Dialect {
    SQLITE("SQLite"),
    POSTGRESQL("PostgreSQL"),
    MARIADB("MariaDB"),
    MYSQL("MySQL");

    private final String product;

    Dialect(String product) {
        this.product = product;
    }

    /** The name that its makers use. */
    public String product() {
        return product;
    }
}
