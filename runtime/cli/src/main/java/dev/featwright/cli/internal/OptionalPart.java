package dev.featwright.cli.internal;

import java.util.Optional;
import java.util.stream.Stream;

/** An artifact that the command line can do without, until a command needs it. */
public enum OptionalPart {
    PARQUET("Parquet", "dev.featwright.parquet.Parquet", "featwright-parquet"),
    DELTA("A Delta table", "dev.featwright.delta.Delta", "featwright-delta"),
    MONGODB("MongoDB", "dev.featwright.mongodb.MongoDb", "featwright-mongodb"),
    SCHEDULE("A schedule", "dev.featwright.schedule.Schedule", "featwright-schedule"),
    REDIS("Redis", "dev.featwright.redis.Redis", "featwright-redis"),
    KAFKA("Kafka", "dev.featwright.kafka.Kafka", "featwright-kafka"),
    KINESIS("Kinesis", "dev.featwright.kinesis.Kinesis", "featwright-kinesis"),
    SERVER("The HTTP server", "dev.featwright.server.Serving", "featwright-server"),
    FACTS("A fact set", "dev.featwright.runtime.facts.FactExport", "featwright-facts"),
    PROCESSOR("Compiling a .java file", "dev.featwright.processor.FeatwrightProcessor", "featwright-processor");

    private final String need;
    private final String entryClass;
    private final String artifact;

    OptionalPart(String need, String entryClass, String artifact) {
        this.need = need;
        this.entryClass = entryClass;
        this.artifact = artifact;
    }

    /** The part whose absence a class's failure to load shows, if there is one. */
    public static Optional<OptionalPart> missedBy(NoClassDefFoundError error) {
        String missing = String.valueOf(error.getMessage()).replace('/', '.');
        return Stream.of(values())
                .filter(part -> missing.startsWith(part.entryClass.substring(0, part.entryClass.lastIndexOf('.')))
                        || (part == FACTS && missing.startsWith("dev.featwright.expressions")))
                .findFirst();
    }

    public String entryClass() {
        return entryClass;
    }

    public void require() {
        if (OptionalPart.class.getResource("/" + entryClass.replace('.', '/') + ".class") == null) {
            throw absent();
        }
    }

    public Refusal absent() {
        return Refusal.failed(need + " needs the artifact dev.featwright:" + artifact + ". Add it to the class path.");
    }
}
