package dev.featwright.testservers;

/** A database that Featwright runs on. */
public enum Engine {
    SQLITE,
    POSTGRESQL,
    MARIADB,
    MYSQL
}
