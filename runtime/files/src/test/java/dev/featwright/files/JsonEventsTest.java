package dev.featwright.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.runtime.data.Batch;
import java.time.ZoneId;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonEventsTest {

    private static final JsonEvents ORDERS =
            JsonEvents.of(Read.columns("order_id:long, buyer.name:text, price:double, day:date"));

    @Test
    void keysAndValuesAreReadAsInAFile() {
        assertThat(read(
                        ORDERS,
                        "{'orderId': '7', 'buyer': {'name': 'Zoë'}, 'price': 1.5, 'day': '2026-01-02', 'more': [1]}",
                        "\ufeff {'ORDER_ID': 8, 'price': '2,5', 'day': '31/01/2026'}\n",
                        "{'order_id': 9, 'price': '1.234', 'day': null}"))
                .containsExactly("7|Zoë|1.5|2026-01-02", "8|NULL|2.5|2026-01-31", "9|NULL|1.234|NULL");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                | is empty
            [{'order_id': 1}]                 | not an object
            {'order_id': 1} {'order_id': 2}   | goes on after its object
            {'order_id': 1                    | ends inside a value
            order 1                           | not JSON
            {'order_id': 1, 'order_id': 2}    | two keys for column "order_id"
            {'order_id': 1.5}                 | 1.5
            {'order_id': 1, 'prize': 2}       | none for column "price"
            {'pirce': 2, 'order_id': 1}       | none for column "price"
            {'Prices': 2}                     | none for column "price"
            {'order_di': 1}                   | none for column "order_id"
            {'ordar_id': 1}                   | none for column "order_id"
            {'ordrId': 1}                     | none for column "order_id"
            {'buyer': {'nmae': 'Zoë'}}        | none for column "buyer.name"
            {'byuer': {'name': 'Zoë'}}        | none for column "buyer.name"
            {'day': '01/02/2026'}             | Give dateOrder(
            {'price': '1,234'}                | Give decimalMark(
            {'order_id': '1,234'}             | Give decimalMark(
            """)
    void aBadEventHasItsCause(String event, String cause) {
        assertThat(read(ORDERS, "{'day': '31/01/2026', 'price': '1.5'}", event).get(1))
                .startsWith("bad: ")
                .contains(cause);
    }

    @Test
    void aKeyThatOnlyResemblesAColumnIsNoMisspelling() {
        assertThat(read(
                        ORDERS,
                        "{'prize': 1, 'price': 2}",
                        "{'price': null, 'prize': 1}",
                        "{'prize': null}",
                        "{'price2': 1, 'pay': 1, 'priority': 1}"))
                .containsExactly(
                        "NULL|NULL|2|NULL", "NULL|NULL|NULL|NULL", "NULL|NULL|NULL|NULL", "NULL|NULL|NULL|NULL");
        assertThat(read(
                        ORDERS.otherKeys("prize", "buyer.game").missing("-"),
                        "{'order_id': 1, 'prize': 1, 'buyer': {'game': 1}}"))
                .containsExactly("1|NULL|NULL|NULL");
    }

    @Test
    void anotherLetterInAShortWordMakesAnotherField() {
        JsonEvents visits = JsonEvents.of(Read.columns("page:text, user_id:long, posX:long"));

        assertThat(read(visits, "{'page': 'a', 'userIp': '192.0.2.1', 'pos_y': 3}"))
                .containsExactly("a|NULL|NULL");
    }

    @Test
    void aKeyBesideTheObjectThatItResemblesIsNoMisspelling() {
        assertThat(read(
                        ORDERS,
                        "{'order_id': 1, 'buyer': null, 'buyers': 0}",
                        "{'order_id': 2, 'buyers': 1, 'buyer': {'city': 'Oslo'}}"))
                .containsExactly("1|NULL|NULL|NULL", "2|NULL|NULL|NULL");
    }

    @Test
    void optionsSettleWhatIsAmbiguous() {
        JsonEvents french =
                ORDERS.dateOrder(DateOrder.DAY_FIRST).decimalMark(',').missing("-");
        JsonEvents times = JsonEvents.of(Read.columns("at:instant"));

        assertThat(read(french, "{'order_id': '-', 'price': '1,234', 'day': '01/02/2026'}"))
                .containsExactly("NULL|NULL|1.234|2026-02-01");
        assertThat(read(times.zone(ZoneId.of("Europe/Paris")), "{'at': '1970-01-01 01:01'}"))
                .isEqualTo(read(times.datePattern("epoch-seconds"), "{'at': 60}"))
                .isEqualTo(read(times, "{'at': '1970-01-01T00:01:00Z'}"))
                .noneMatch(line -> line.startsWith("bad"));
    }

    @Test
    void limitsMakeOnlyThatEventBad() {
        List<String> rows = read(
                ORDERS,
                "{'x': " + "[".repeat(100_000),
                "{'buyer.name': '" + "a".repeat(2_000_001) + "'}",
                "{'order_id': 1}");

        assertThat(rows.get(0)).contains("the limit of 100 levels");
        assertThat(rows.get(1)).contains("the limit of 2,000,000 characters");
        assertThat(rows.get(2)).isEqualTo("1|NULL|NULL|NULL");
    }

    @Property(tries = 300, seed = "9")
    void noEventHasASayInHowAnotherIsRead(@ForAll long seed) {
        Random random = new Random(seed);
        List<byte[]> events = Stream.generate(() -> damaged(random)).limit(12).toList();

        assertThat(lines(ORDERS.read(events)))
                .isEqualTo(events.stream()
                        .map(event -> lines(ORDERS.read(List.of(event))).get(0))
                        .toList());
    }

    private static byte[] damaged(Random random) {
        List<String> prices = List.of("1.5", "'1,5'", "'1.234'", "'1,234'", "'1.234,5'", "null");
        List<String> days = List.of("2026-01-02", "13/01/2026", "01/13/2026", "01/02/2026", "1.2.2026");
        byte[] event =
                bytes("{'order_id': 1, 'buyer': {'name': 'Zoë'}, 'price': " + prices.get(random.nextInt(prices.size()))
                        + ", 'day': '" + days.get(random.nextInt(days.size())) + "'}");
        while (random.nextBoolean()) {
            event[random.nextInt(event.length)] = random.nextInt(4) == 0 ? 0 : (byte) random.nextInt();
        }
        return event;
    }

    private static List<String> read(JsonEvents reader, String... events) {
        return lines(reader.read(Stream.of(events).map(JsonEventsTest::bytes).toList()));
    }

    private static byte[] bytes(String event) {
        return event.replace('\'', '"').getBytes(UTF_8);
    }

    private static List<String> lines(Batch batch) {
        return IntStream.range(0, batch.size())
                .mapToObj(row -> batch.fault(row) == null
                        ? Read.line(batch, row)
                        : "bad: " + batch.fault(row).reason())
                .toList();
    }
}
