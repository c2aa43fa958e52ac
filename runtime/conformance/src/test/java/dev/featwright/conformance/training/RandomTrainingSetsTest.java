package dev.featwright.conformance.training;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.training.World.Probe;
import dev.featwright.runtime.Join;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.TrainingRow;
import dev.featwright.runtime.TrainingSet;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** {@code -Dfeatwright.training.seed} plays other histories. */
class RandomTrainingSetsTest {

    private static final long SEED = Long.getLong("featwright.training.seed", 1);
    private static final int SPINE_COLUMNS = 4;

    @OnEveryDatabase
    void equalsANaiveLookUp(Db db) {
        World world = new World(SEED);
        for (int hour = 0; hour < World.HOURS; hour += World.HOURS / 2) {
            world.live(hour, hour + World.HOURS / 2);
            world.store(db);
            List<Probe> probes = world.probes(600, World.HOURS + 100);

            assertNaive(world, probes, inTable(db, probes));
            assertNaive(world, probes, TrainingSet.on(db.jdbi()).spine(Source.of(probes), "cutoff"));
        }
    }

    @OnEveryDatabase
    void aSmallSpineIsLookedUpWithTheSameResult(Db db) {
        World world = new World(SEED + 1);
        world.live(0, World.HOURS);
        world.store(db);

        for (int round = 0; round < 12; round++) {
            List<Probe> probes = world.probes(3, World.HOURS);
            assertNaive(world, probes, TrainingSet.on(db.jdbi()).spine(Source.of(probes), "cutoff"));
        }
        for (String table : List.of("balance_features", "offer_features", "outlay_features")) {
            assertThat(db.log().executed()).anyMatch(sql -> sql.contains(table) && sql.contains("DESC LIMIT 1"));
        }
    }

    @OnEveryDatabase
    void laterFactsNeverChangeInputs(Db db) {
        World world = new World(SEED + 2);
        int now = World.HOURS / 2 + new Random(SEED).nextInt(24 * 10);
        world.live(0, now);
        world.store(db);
        List<Probe> probes = new ArrayList<>(world.probes(600, now));
        probes.addAll(world.probes(40, now).stream()
                .map(probe -> new Probe(
                        probes.size() + probe.id(),
                        probe.account(),
                        probe.item(),
                        World.START.plus(now, ChronoUnit.HOURS)))
                .toList());
        TrainingSet training = World.inputs(inTable(db, probes));
        List<List<Object>> before = values(training);

        // The first lands in the very periods that the last spine rows are in.
        world.live(now, now + 3);
        world.live(now + 3, World.HOURS);
        world.store(db);

        assertThat(values(training)).isEqualTo(before);
        for (int column = 0; column < before.get(0).size(); column++) {
            int at = column;
            assertThat(before).as("column %d", at).anyMatch(row -> row.get(at) != null);
        }
    }

    private static void assertNaive(World world, List<Probe> probes, TrainingSet spine) {
        List<List<Object>> rows = values(World.inputs(spine).join(Join.labelsOf(OutlayFeatureSet.DEFINITION)));

        assertThat(rows).hasSameSizeAs(probes);
        for (int row = 0; row < rows.size(); row++) {
            Probe probe = probes.get(row);
            List<Object> found = rows.get(row);
            List<Object> expected = new ArrayList<>(world.inputsOf(probe));
            expected.add(world.labelOf(probe));
            assertThat(((Number) found.get(0)).intValue()).isEqualTo(probe.id());
            assertThat(found.subList(1, 3)).containsExactly(probe.account(), probe.item());
            assertThat(found.subList(SPINE_COLUMNS, found.size()))
                    .as("%s", probe)
                    .isEqualTo(expected);
        }
    }

    private static List<List<Object>> values(TrainingSet training) {
        return training.stream().map(TrainingRow::values).toList();
    }

    private static TrainingSet inTable(Db db, List<Probe> probes) {
        String time = db.pick("TEXT", "TIMESTAMPTZ", "DATETIME(6)");
        String rows = probes.stream()
                .map(probe -> "(" + probe.id() + ", " + quoted(probe.account()) + ", " + probe.item() + ", "
                        + quoted(probe.cutoff()).replace("Z", db.pick("Z", "Z", "")) + ")")
                .collect(Collectors.joining(", "));
        db.execute(
                "DROP TABLE IF EXISTS cohort",
                "CREATE TABLE cohort (id INTEGER, account VARCHAR(9), item BIGINT, cutoff " + time + ")"
                        + db.pick("", "", " CHARSET utf8mb4"),
                "INSERT INTO cohort VALUES " + rows);
        return TrainingSet.on(db.jdbi()).spine("SELECT * FROM cohort ORDER BY id", "cutoff");
    }

    private static String quoted(Object value) {
        return value == null ? "NULL" : "'" + value + "'";
    }
}
