package dev.featwright.cli.internal.place;

import dev.featwright.cli.internal.Refusal;
import java.time.ZoneId;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which rows of a Delta table or a MongoDB collection to read. */
public final class SelectionOptions {

    @Option(
            names = "--where",
            paramLabel = "FILTER",
            description = "Delta: 'quantity > 0'. MongoDB: '{status: \"paid\"}'. May be repeated.")
    List<String> filters = new ArrayList<>();

    @Option(names = "--delta-version", paramLabel = "NUMBER", description = "Delta: that version. Default: the latest.")
    @Nullable
    Long version;

    @Option(
            names = "--delta-timestamp",
            paramLabel = "TIME",
            description = "Delta: the last version up to a time with an offset: 2024-05-31T18:00Z.")
    @Nullable
    Temporal timestamp;

    @Option(
            names = "--delta-partition-zone",
            paramLabel = "ZONE",
            description = "Delta: the zone of partition timestamps without an offset: Europe/Berlin.")
    @Nullable
    ZoneId partitionZone;

    @Option(
            names = "--allow-indexes",
            description = "MongoDB: read through an index, and risk missing a document that changes meanwhile.")
    boolean allowsIndexes;

    /** An option that did nothing would let the user believe that it had. */
    public void requireNone() {
        requireNoneOfDelta();
        requireNoneOfMongoDb();
        if (!filters.isEmpty()) {
            throw Refusal.usage("--where applies to a Delta table or to MongoDB. Put the condition in the query, "
                    + "or name a boolean method of the record with --filter.");
        }
    }

    void requireNoneOfDelta() {
        if (version != null || timestamp != null || partitionZone != null) {
            throw Refusal.usage("An option for a Delta table was given, and no Delta table is read.");
        }
    }

    void requireNoneOfMongoDb() {
        if (allowsIndexes) {
            throw Refusal.usage("--allow-indexes applies only to MongoDB.");
        }
    }
}
