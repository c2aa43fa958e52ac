package dev.featwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a column of the feature table, in a {@link FeatureSet} record. Its Javadoc is the column's description.
 *
 * <p>On a method, the result is stored. A method that returns a record of several components makes one column for each,
 * named {@code <feature>_<component>}. The method's parameters are collaborators, such as a rate table or a model: they
 * become parameters of the generated {@code on} and {@code compute}.
 *
 * <p>On a record component, the value is stored as it is.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.RECORD_COMPONENT})
public @interface Feature {

    /** The column's name. Default: the method's name in snake case. Names that start with {@code _} are reserved. */
    String name() default "";

    /** How the values of many rows with one key become one. */
    Merge merge() default Merge.LAST;

    /** Raise it when something outside the code changes the result, such as a retrained model. Stored rows are then redone. */
    int version() default 0;
}
