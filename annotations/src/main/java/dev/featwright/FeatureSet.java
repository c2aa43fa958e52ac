package dev.featwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a table of features. The record's components are one row of the source, and its {@link Feature} methods are
 * the table's columns.
 *
 * <p>For a record {@code Order} the processor generates, in the same package:
 *
 * <ul>
 *   <li>{@code OrderFeatureSet}, whose {@code on(jdbi).run()} brings the table up to date;
 *   <li>{@code OrderFeatureDao}, which reads and writes rows;
 *   <li>{@code OrderFeatureCompute}, which computes one row without a database;
 *   <li>{@code OrderFeatures}, one stored row;
 *   <li>{@code OrderFeatureSql}, the SQL that runs.
 * </ul>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface FeatureSet {

    /** The column or columns that identify a row. {@code {}} makes a table to append to or overwrite. */
    String[] key();

    /** A query or a table name. Without it, the pipeline's {@code from(...)} gives the source. */
    String source() default "";

    /** The feature table, which may be schema-qualified. Default: the record's name in snake case plus {@code _features}. */
    String table() default "";

    /**
     * A column, a time or an integer, that grows when the source row is edited. Edited rows are then computed again, and
     * an older row never replaces a newer one.
     */
    String updatedAt() default "";

    /** A column, a time or an integer, that keeps history: the table has one row for each key and time. */
    String eventTime() default "";

    /**
     * The column or columns that identify a source row, where many rows {@linkplain Merge merge} into one key. Each
     * event is counted once, and must not change afterwards.
     */
    String[] eventId() default {};

    /** The indexes that the table should have, beside its key. */
    FeatureIndex[] indexes() default {};
}
