package dev.featwright.samples.benchmarks.calls;

import dev.featwright.samples.benchmarks.shape.Order;
import dev.featwright.samples.benchmarks.shape.OrderFeatureCompute;
import dev.featwright.samples.benchmarks.shape.OrderFeatures;
import java.sql.SQLException;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A call to time.
 *
 * @param keys how many keys or rows one call takes
 * @param calls how many calls one sample makes, on a table of full size
 */
record Operation(String label, int keys, int calls, Kind kind) {

    static final int FIND_ALL_KEYS = 1_000;
    static final List<Operation> ALL = List.of(
            new Operation("find", 1, 20_000, Kind.FIND),
            new Operation("findAll, 1,000 keys", FIND_ALL_KEYS, 100, Kind.FIND_ALL),
            new Operation("upsert, 1 row", 1, 300, Kind.UPSERT),
            new Operation("upsert, 100 rows", 100, 100, Kind.UPSERT),
            new Operation("upsert, 10,000 rows", 10_000, 5, Kind.UPSERT));

    enum Kind {
        FIND,
        FIND_ALL,
        UPSERT
    }

    /** The arguments of one call, made before the clock starts. */
    record Input(List<Long> keys, List<OrderFeatures> rows) {}

    /** Distinct keys in random order, with rows of this revision, so that each upsert changes every row. */
    Input input(int tableRows, int revision) {
        List<Long> chosen = new SplittableRandom(revision)
                .longs(1, tableRows + 1L)
                .distinct()
                .limit(keys)
                .boxed()
                .toList();
        return new Input(
                chosen,
                chosen.stream()
                        .map(key -> OrderFeatureCompute.compute(Order.numbered(key, revision)))
                        .toList());
    }

    /** Returns the rows that the call read. */
    List<OrderFeatures> call(Calls contender, Input input) throws SQLException {
        return switch (kind) {
            case FIND -> List.of(contender.find(input.keys().get(0)).orElseThrow());
            case FIND_ALL -> contender.findAll(input.keys());
            case UPSERT -> {
                contender.upsert(input.rows());
                yield List.of();
            }
        };
    }
}
