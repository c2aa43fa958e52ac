package dev.featwright.conformance.keys;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.values.Generated;
import dev.featwright.conformance.values.Sample;
import dev.featwright.conformance.values.SampleRows;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import java.lang.reflect.RecordComponent;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sql.DataSource;

/** Takes seeded keys of one type through each way of fetching, finding and deleting. */
final class KeyTrip {
    private static final long SEED = 19_700_101;
    private static final int KEYS = 24;

    private final Generated generated;
    private final SampleRows source;
    private final int width;
    /** In key order. Each row's last value is its place in that order. */
    private final List<List<Object>> rows = new ArrayList<>();

    KeyTrip(Db db, Generated generated) throws SQLException {
        this.generated = generated;
        this.source = SampleRows.create(db, generated.row());
        this.width = source.components().size() - 1;
        Random random = new Random(SEED);
        Set<List<Object>> keys = new TreeSet<>(KeyTrip::compareKeys);
        for (int index = 0; index < KEYS; index++) {
            List<Object> key = new ArrayList<>();
            for (RecordComponent part : source.components().subList(0, width)) {
                Sample sample = SampleRows.sample(part);
                // The first parts of a composite key have few values, so that the later ones decide too.
                key.add(sample.value(
                        width == 1
                                ? index
                                : random.nextInt(
                                        key.size() < 3 ? 2 : sample.edges().size()),
                        random));
            }
            keys.add(key);
        }
        for (List<Object> key : keys) {
            rows.add(Stream.concat(key.stream(), Stream.of(rows.size())).toList());
        }
        List<List<Object>> shuffled = new ArrayList<>(rows);
        Collections.shuffle(shuffled, random);
        source.insert(shuffled);
    }

    void check(DataSource database, String table, boolean ascends) {
        Pipeline<?, ?, ?> pipeline =
                generated.on(database).from(source.table()).into(table).chunkSize(5);
        Object dao = pipeline.dao();
        List<Object> records = rows.stream().map(source::toRecord).toList();
        List<Object> stored = records.stream().map(generated::compute).toList();
        List<Object> keys = stored.stream()
                .map(row -> Generated.call(row, width == 1 ? "id" : "key"))
                .toList();
        int half = rows.size() / 2;

        assertThat(pipeline.limit(half).run().inserted()).isEqualTo(half);
        assertThat(Generated.list(dao, "findAll", keys)).as("the least keys").isEqualTo(stored.subList(0, half));
        assertThat(Generated.list(dao, "fetchDelta")).as("the delta").isEqualTo(records.subList(half, rows.size()));

        assertThat(Generated.call(dao, "delete", keys.get(half))).isEqualTo(false);
        if (ascends) {
            assertThat(pipeline.fetch(Fetch.AFTER_MAX_KEY).limit(1).run().inserted())
                    .isEqualTo(1);
            assertThat(Generated.list(pipeline.fetch(Fetch.AFTER_MAX_KEY).dao(), "fetchDelta"))
                    .as("past the greatest key")
                    .isEqualTo(records.subList(half + 1, rows.size()));
        }
        assertThat(Generated.call(dao, "delete", keys.get(0))).isEqualTo(true);
        assertThat(pipeline.run().fetched()).isEqualTo(rows.size() - half + (ascends ? 0 : 1));
        assertThat(Generated.list(dao, "stream")).as("in key order").isEqualTo(stored);

        String key = source.components().stream()
                .limit(width)
                .map(RecordComponent::getName)
                .collect(Collectors.joining(", "));
        RunReport refresh = pipeline.from("SELECT " + key + ", n + n % 2 AS n FROM " + source.table())
                .fetch(Fetch.ALL)
                .run();
        assertThat(List.of(refresh.inserted(), refresh.updated())).containsExactly(0L, (long) half);
        assertThat(Generated.list(dao, "findAll", keys).stream().map(row -> Generated.call(row, "n")))
                .isEqualTo(
                        IntStream.range(0, rows.size()).mapToObj(n -> n + n % 2).toList());
    }

    private static int compareKeys(List<Object> left, List<Object> right) {
        return IntStream.range(0, left.size())
                .map(i -> compare(left.get(i), right.get(i)))
                .filter(order -> order != 0)
                .findFirst()
                .orElse(0);
    }

    /** Text sorts by code point, and a UUID as its text does. */
    @SuppressWarnings("unchecked")
    private static int compare(Object left, Object right) {
        if (left instanceof String || left instanceof UUID) {
            return Arrays.compare(
                    left.toString().codePoints().toArray(),
                    right.toString().codePoints().toArray());
        }
        return ((Comparable<Object>) left).compareTo(right);
    }
}
