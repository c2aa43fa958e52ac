/**
 * The SQL back end: a standalone script for a catalogue. Start at {@link dev.featwright.expressions.sql.SqlExport}.
 *
 * <p>A script reads the source once into a work table, and lists the rows of the result. Cells, distributions and
 * operators are then all the same query, which joins each row to the members of its group and reduces them. Work tables
 * have {@code __w_} in their names, and the last step drops them.
 *
 * <p>Windows are joins on the period's number and not window frames. A frame cannot hold one reduction inside another,
 * and a sliding sum keeps the rounding errors of values that have left it.
 *
 * <p>The tests run the scripts for SQLite, PostgreSQL, MariaDB and Spark. They check only the text of the others. Those for
 * Databricks and Snowflake follow their makers' documentation, and have never run there.
 */
@NullMarked
package dev.featwright.expressions.sql;

import org.jspecify.annotations.NullMarked;
