package dev.featwright.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.testservers.Engine;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExactValuesTest {

    private static final String EXTREMES = """
            {"id":9007199254740993,"flag":true,"small":-32768,"whole":-9223372036854775808,"single":0.1,\
            "ratio":2.0E23,"amount":12345678901234567890123456789.000000001,"note":"\\"</script>\\né",\
            "token":"123e4567-e89b-12d3-a456-426614174000","bytes":"AP8=","day":"2024-02-29","clock":"10:00:00",\
            "seen":"2024-05-01T10:00:00.000001","moment":"1969-12-31T23:59:59.999999Z","pause":"PT36H0.5S",\
            "floats":[0.1,"NaN"],"doubles":[4.9E-324,"-Infinity"]}""";

    @ParameterizedTest
    @MethodSource("dev.featwright.server.Shop#engines")
    void whatIsPostedIsComputedStoredAndServedDigitForDigit(Engine engine) {
        try (Shop shop = new Shop(engine)) {
            Client client =
                    shop.serve(ServedSet.of(SampleFeatureSet.on(shop.pool())).ingesting());

            assertThat(client.post("/v1/sets/Sample/compute", EXTREMES).ok()).isEqualTo(EXTREMES);
            client.post("/v1/sets/Sample/events", EXTREMES).ok();

            assertThat(client.get("/v1/sets/Sample/features?id=9007199254740993")
                            .ok())
                    .isEqualTo(EXTREMES);
            assertThat(client.post("/v1/lookup", "{\"Sample\":[{\"id\":9007199254740992},{\"id\":9007199254740993}]}")
                            .ok())
                    .isEqualTo("{\"Sample\":[null," + EXTREMES + "]}");
        }
    }

    @ParameterizedTest
    @MethodSource("dev.featwright.server.Shop#engines")
    void randomNumbersKeepTheirValues(Engine engine) {
        Random random = new Random(1);
        try (Shop shop = new Shop(engine)) {
            Client client =
                    shop.serve(ServedSet.of(SampleFeatureSet.on(shop.pool())).ingesting());
            List<Numbers> sent =
                    Stream.generate(() -> Numbers.of(random)).limit(300).toList();
            client.post(
                            "/v1/sets/Sample/events",
                            sent.stream().map(Numbers::json).collect(Collectors.joining("\n")))
                    .ok();

            String rows = client.post(
                            "/v1/lookup",
                            sent.stream()
                                    .map(row -> "{\"id\":" + row.id() + "}")
                                    .collect(Collectors.joining(",", "{\"Sample\":[", "]}")))
                    .ok();

            assertThat(Numbers.ROW.matcher(rows).results().map(Numbers::of)).containsExactlyElementsOf(sent);
        }
    }

    private record Numbers(long id, float single, double ratio, BigDecimal amount) {

        static final Pattern ROW =
                Pattern.compile("\"id\":([^,]+),.*?\"single\":([^,]+),\"ratio\":([^,]+),\"amount\":([^,]+),");

        static Numbers of(Random random) {
            return new Numbers(
                    random.nextLong(),
                    Math.scalb(random.nextFloat() - 0.5f, random.nextInt(200) - 100),
                    Math.scalb(random.nextDouble() - 0.5, random.nextInt(2_000) - 1_000),
                    new BigDecimal(new BigInteger(1 + random.nextInt(120), random), 9));
        }

        static Numbers of(MatchResult row) {
            return new Numbers(
                    Long.parseLong(row.group(1)),
                    Float.parseFloat(row.group(2)),
                    Double.parseDouble(row.group(3)),
                    new BigDecimal(row.group(4)).setScale(9));
        }

        String json() {
            return "{\"id\":" + id + ",\"single\":" + (double) single + ",\"ratio\":" + ratio + ",\"amount\":"
                    + amount.toPlainString() + "}";
        }
    }
}
