package dev.featwright;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** One index of a feature table, in {@link FeatureSet#indexes()}. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({})
public @interface FeatureIndex {

    /** Key or feature columns, in the index's order. */
    String[] value();
}
