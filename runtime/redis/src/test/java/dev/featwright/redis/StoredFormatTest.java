package dev.featwright.redis;

import static dev.featwright.redis.Scene.outcome;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.cbor.CBORFactory;
import com.fasterxml.jackson.dataformat.cbor.CBORParser;
import dev.featwright.redis.Sets.Every;
import dev.featwright.runtime.OnChange;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.ValueType;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Jedis;

/** Reads Redis as the manual tells another language to, with none of this module's code. */
class StoredFormatTest {

    private final Scene scene = new Scene();
    private final Jedis redis = scene.admin(0);

    @AfterEach
    void close() {
        scene.close();
    }

    private byte[] bucket(String table, String field) {
        CRC32 crc = new CRC32();
        crc.update(field.getBytes(UTF_8));
        return (scene.namespace + ":" + table + ":" + crc.getValue() % 256).getBytes(UTF_8);
    }

    private List<Object> items(String table, String field) throws IOException {
        List<byte[]> reply = redis.hmget(bucket(table, field), "%filled".getBytes(UTF_8), field.getBytes(UTF_8));
        assertThat(reply.get(0)).asString(UTF_8).isEqualTo("1");
        List<Object> items = new ArrayList<>();
        try (CBORParser cbor = new CBORFactory().createParser(reply.get(1))) {
            assertThat(cbor.nextToken()).isEqualTo(JsonToken.START_ARRAY);
            while (cbor.nextToken() != JsonToken.END_ARRAY) {
                items.add(
                        switch (cbor.currentToken()) {
                            case VALUE_NUMBER_INT -> cbor.getLongValue();
                            case VALUE_NUMBER_FLOAT -> cbor.getDoubleValue();
                            case VALUE_TRUE, VALUE_FALSE -> cbor.getBooleanValue();
                            case VALUE_EMBEDDED_OBJECT -> cbor.getBinaryValue();
                            case VALUE_NULL -> cbor.isUndefined() ? Mode.UNDEFINED : null;
                            default -> cbor.getText();
                        });
            }
            assertThat(cbor.nextToken()).isNull();
        }
        assertThat(items.get(0)).isEqualTo(1L);
        return items;
    }

    private enum Mode {
        UNDEFINED
    }

    private Map<String, Object> row(String table, String field) throws IOException {
        List<Object> items = items(table, field);
        String columns = redis.hget(scene.namespace + ":" + table + ":table", "columns:" + items.get(1));
        List<String> cells =
                columns.substring(columns.indexOf("\n\n") + 2).lines().toList();
        assertThat(items).hasSize(4 + cells.size());
        Map<String, Object> row = new LinkedHashMap<>();
        for (int cell = 0; cell < cells.size(); cell++) {
            String[] column = cells.get(cell).split(" ", 2);
            Object item = items.get(4 + cell);
            row.put(column[1], item == null || item == Mode.UNDEFINED ? item : value(column[0], item));
        }
        return row;
    }

    private static Object value(String type, Object item) {
        return switch (type) {
            case "BOOLEAN" -> (Boolean) item;
            case "BYTE", "SHORT", "INT", "LONG" -> (Long) item;
            case "FLOAT", "DOUBLE" -> (Double) item;
            case "TEXT" -> (String) item;
            case "DECIMAL" -> new BigDecimal((String) item);
            case "UUID" -> UUID.fromString((String) item);
            case "BYTES" -> HexFormat.of().formatHex((byte[]) item);
            case "DATE" -> LocalDate.ofEpochDay((Long) item);
            case "TIME" -> LocalTime.MIDNIGHT.plus((Long) item, ChronoUnit.MICROS);
            case "DATE_TIME" -> LocalDate.EPOCH.atStartOfDay().plus((Long) item, ChronoUnit.MICROS);
            case "INSTANT" -> Instant.EPOCH.plus((Long) item, ChronoUnit.MICROS);
            case "DURATION" -> Duration.of((Long) item, ChronoUnit.MICROS);
            case "FLOAT_ARRAY", "DOUBLE_ARRAY" -> {
                ByteBuffer bytes = ByteBuffer.wrap((byte[]) item).order(ByteOrder.LITTLE_ENDIAN);
                List<Double> numbers = new ArrayList<>();
                while (bytes.hasRemaining()) {
                    numbers.add(type.equals("FLOAT_ARRAY") ? bytes.getFloat() : bytes.getDouble());
                }
                yield numbers;
            }
            default -> throw new AssertionError("The manual has no type " + type);
        };
    }

    @Test
    void everyTypeIsAsTheManualSays() throws IOException {
        Every given = Samples.ORDINARY;
        EveryFeatureSet.on(scene.db)
                .to(scene.target)
                .dao()
                .upsert(Stream.of(given, Samples.NULLS, Samples.EXTREMES)
                        .map(EveryFeatureCompute::compute)
                        .toList());

        assertThat(row("every_features", "9007199254740993").values())
                .containsExactly(
                        true,
                        -7L,
                        300L,
                        70_000L,
                        9007199254740993L,
                        (double) 0.1f,
                        0.1,
                        "é",
                        false,
                        -5_000_000_000L,
                        2.5,
                        given.words(),
                        "GOLD",
                        new BigDecimal("12345678901234567.890000000"),
                        new BigDecimal(given.huge()),
                        given.token(),
                        "00ff0a",
                        given.onDay(),
                        given.clock(),
                        given.wall(),
                        given.moment(),
                        Instant.ofEpochSecond(1),
                        given.span(),
                        List.of(1.5, -2.0),
                        List.of(0.1));
        assertThat(row("every_features", "9007199254740992"))
                .containsEntry("large", 9007199254740992L)
                .containsEntry("twice", null)
                .containsEntry("words", null);
        assertThat(row("every_features", "-9223372036854775808"))
                .containsEntry("large", Long.MIN_VALUE)
                .containsEntry("maybe", Long.MAX_VALUE)
                .containsEntry("words", Samples.EXTREMES.words());
        String manual = Files.readString(Path.of("../../docs/reference/redis.md"));
        assertThat(ValueType.values()).allMatch(type -> manual.contains("`" + type + "`"));
    }

    @Test
    void keysAreAsTheManualSays() throws IOException {
        StockFeatureSet.on(scene.db).to(scene.target).dao().upsert(List.of(new StockFeatures("a:b", "5% é", 3)));
        ManyKeysFeatureSet.on(scene.db)
                .to(scene.target)
                .dao()
                .upsert(List.of(ManyKeysFeatureCompute.compute(Samples.MANY_KEYS)));

        assertThat(row("stock_features", "a%3Ab:5%25 é")).isEqualTo(Map.of("units", 3L));
        assertThat(row("many_keys_features", "1:TIN:100.5:123e4567-e89b-12d3-a456-426614174000:-2:1000000:-4"))
                .isEqualTo(Map.of("n", 7L));
    }

    @Test
    void anExpiryAndAFeatureThatIsNotComputedYetAreAsTheManualSays() throws IOException {
        PingFeatureSet.on(scene.db)
                .to(scene.target.maxAge(Duration.ofSeconds(2)))
                .dao()
                .upsert(List.of(new PingFeatures(1, Instant.ofEpochSecond(30_000_000_000L), 1)));
        scene.addNotes(1);
        NoteFeatureSet.on(scene.db).run();
        MemoFeatureSet.on(scene.db).to(scene.target).onChange(OnChange.DEFER).run();

        assertThat(items("ping_features", "1").get(3)).isEqualTo(30_000_000_002_000L);
        assertThat(items("note_features", "0").get(3)).isNull();
        assertThat(row("note_features", "0"))
                .isEqualTo(Map.of("version", 1L, "density", Mode.UNDEFINED, "body", "note 0"));
    }

    @Test
    void aPeriodAgesFromItsEndInItsZone() throws IOException {
        scene.db.execute("CREATE TABLE hits AS SELECT 1 AS site, '2500-01-01 16:00:00' AS at, 1 AS pages");
        HitFeatureSet.on(scene.db).to(scene.target.maxAge(Duration.ofHours(1))).run();

        assertThat(items("hit_features", "1").get(3))
                .isEqualTo(Instant.parse("2500-01-02T16:00:00Z").toEpochMilli());
    }

    @Test
    void anotherFormatAndADamagedRowAreRefused() {
        scene.addNotes(1);
        scene.notes().run();
        var reader = scene.reader(NoteFeatureSet.DEFINITION);
        byte[] bucket = bucket("note_features", "0");
        byte[] field = {'0'};
        byte[] stored = redis.hget(bucket, field);

        for (int length = 0; length <= stored.length + 1; length += length == stored.length - 1 ? 2 : 1) {
            redis.hset(bucket, field, Arrays.copyOf(stored, length));
            assertThatThrownBy(() -> reader.find(0L))
                    .isInstanceOf(TransferException.class)
                    .hasMessageStartingWith("Could not read the row '0' of note_features");
        }
        stored[3] = 2;
        redis.hset(bucket, field, stored);
        assertThatThrownBy(() -> reader.find(0L)).hasMessageContaining("it has format 2");

        redis.hset(scene.namespace + ":note_features:table", "format", "2");
        assertThat(outcome(scene.notes().dao().upsert(List.of(new NoteFeatures(1, 1, "x")))))
                .contains("lags", "has format 2");
    }
}
