package dev.featwright.kinesis;

import dev.featwright.streams.Flow;
import dev.featwright.streams.Ingestion;
import org.jdbi.v3.core.Jdbi;

/** The snippet of docs/reference/kinesis.md. It is compiled and not run, as it names no server of the tests. */
final class Manual {

    private Manual() {}

    static void take(Jdbi jdbi) throws InterruptedException {
        try (Flow flow = Ingestion.into(ReadingFeatureSet.on(jdbi)).start(Kinesis.stream("readings"))) {
            flow.await();
        }
    }
}
