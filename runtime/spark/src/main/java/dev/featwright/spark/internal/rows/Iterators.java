package dev.featwright.spark.internal.rows;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import java.util.Iterator;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import scala.jdk.javaapi.CollectionConverters;

/** Spark hands a partition over as an iterator, and takes one back. */
public final class Iterators {

    private Iterators() {}

    public static BatchReader reader(Iterator<Batch> batches) {
        return BatchReader.of(() -> batches.hasNext() ? batches.next() : null, () -> {});
    }

    /** It does not close the reader. */
    public static Stream<Batch> batches(BatchReader rows) {
        return Stream.generate(rows::next).takeWhile(Objects::nonNull);
    }

    /** Lazy: an element is converted when it is asked for. */
    public static <A, B> Iterator<B> map(Iterator<A> elements, Function<A, B> conversion) {
        return CollectionConverters.asJava(
                CollectionConverters.asScala(elements).map(conversion::apply));
    }
}
