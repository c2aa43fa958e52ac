package dev.featwright.spark.internal.rows;

import java.util.Iterator;
import java.util.function.Function;
import scala.jdk.javaapi.CollectionConverters;

/** Spark hands a partition over as an iterator, and takes one back. */
public final class Iterators {

    private Iterators() {}

    /** Lazy: an element is converted when it is asked for. */
    public static <A, B> Iterator<B> map(Iterator<A> elements, Function<A, B> conversion) {
        return CollectionConverters.asJava(
                CollectionConverters.asScala(elements).map(conversion::apply));
    }
}
