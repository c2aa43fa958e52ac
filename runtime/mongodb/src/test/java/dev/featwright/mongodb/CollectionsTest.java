package dev.featwright.mongodb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.mongodb.client.MongoCollection;
import com.mongodb.client.model.Aggregates;
import com.mongodb.client.model.CreateCollectionOptions;
import com.mongodb.client.model.Filters;
import com.mongodb.client.model.Indexes;
import com.mongodb.client.model.TimeSeriesOptions;
import com.mongodb.client.model.Updates;
import dev.featwright.contract.Lines;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bson.BsonDocument;
import org.bson.Document;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CollectionsTest {

    private static MongoDb orders;

    @BeforeAll
    static void store() {
        orders = stored(
                "orders",
                Stream.of(
                        "{_id: 1, status: 'paid', total: 5, at: {$date: '2024-05-01T10:00:00Z'}, address: {city: 'Oslo'}}",
                        "{_id: 2, status: 'open', total: NumberDecimal('19.99'), address: null, tags: ['a']}",
                        "{_id: 3, status: 'paid', total: 0.5, at: {$date: '2024-06-01T10:00:00Z'}, coupon: 'X'}"));
    }

    @Test
    void filtersAllApply() {
        assertThat(Lines.ids(orders.filter("{status: 'paid'}"))).containsExactly(1L, 3L);
        assertThat(Lines.ids(orders.filter("{status: 'paid'}")
                        .filter(Filters.gt("at", Instant.parse("2024-05-02T00:00:00Z")))))
                .containsExactly(3L);
        assertThat(Lines.ids(orders.filter(Filters.eq("status", "{$ne: null}"))))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDocumentThatChangesDuringTheReadComesOnceUnlessIndexesAreAllowed(boolean isView) {
        String name = "ranked_" + isView;
        MongoDb ranked = stored(name, IntStream.rangeClosed(1, 6).mapToObj(id -> "{_id: " + id + "}"))
                .filter("{rank: {$gte: 0}}");
        var documents = TestServer.database().getCollection(name);
        documents.createIndex(Indexes.ascending("rank"));
        if (isView) {
            TestServer.database().createView("view", name, List.of(Aggregates.match(Filters.gte("rank", 0))));
            ranked = collection("view");
        }

        assertThat(idsWhileTheLastMovesFirst(ranked, documents)).containsExactly(1L, 2L, 3L, 4L, 5L, 6L);
        assertThat(idsWhileTheLastMovesFirst(ranked.allowIndexes(true), documents))
                .containsExactly(1L, 2L, 3L, 4L, 5L);
    }

    private static List<Long> idsWhileTheLastMovesFirst(MongoDb source, MongoCollection<Document> documents) {
        documents.updateMany(Filters.empty(), List.of(Document.parse("{$set: {rank: '$_id'}}")));
        List<Long> ids = new ArrayList<>();
        try (Source.Rows rows = source.parts().get(0).open(new Schema(List.of(Column.of("_id", ValueType.LONG))), 1)) {
            for (Batch batch = rows.next(); batch != null; batch = rows.next()) {
                ids.add(batch.vector(0).getLong(0));
                documents.updateOne(Filters.eq("_id", 6), Updates.set("rank", 0));
            }
        }
        return ids;
    }

    @Test
    void aTextSearchIsToldThatItNeedsIndexes() {
        MongoDb found = stored("notes", Stream.of("{_id: 1, body: 'red fox'}", "{_id: 2, body: 'hen'}"))
                .filter(Filters.text("fox"));
        TestServer.database().getCollection("notes").createIndex(Indexes.text("body"));

        assertThatExceptionOfType(TransferException.class)
                .isThrownBy(() -> Lines.ids(found))
                .withMessageContaining("allowIndexes(true)");
        assertThat(Lines.ids(found.allowIndexes(true))).containsExactly(1L);
    }

    @Test
    void readsATimeSeries() {
        TestServer.database()
                .createCollection(
                        "series", new CreateCollectionOptions().timeSeriesOptions(new TimeSeriesOptions("at")));

        assertThat(Lines.ids(stored("series", Stream.of("{_id: 1, at: {$date: '2024-05-01T10:00:00Z'}}"))))
                .containsExactly(1L);
    }

    @Test
    void aFilterThatIsWrongIsNamed() {
        for (String broken : List.of("{status: ", "{a: 1}, {b: 2}", "{a: 1} {b: 2}", "[1]", "")) {
            assertThatExceptionOfType(TransferException.class)
                    .isThrownBy(() -> orders.filter(broken))
                    .withMessageContaining("not one JSON document");
        }
        assertThatExceptionOfType(TransferException.class)
                .isThrownBy(() -> Lines.ids(orders.filter("{total: {$bigger: 1}}")))
                .withMessageContaining("$bigger");
    }

    @Test
    void aRareFieldIsNullWhereItIsMissing() {
        Column coupon = Column.of("coupon", ValueType.TEXT);
        MongoDb late = stored("late", IntStream.range(0, 500).mapToObj(at -> at < 499 ? "{}" : "{coupon: 'X'}"));

        assertThat(Lines.of(late, coupon)).hasSize(500).containsOnlyOnce("X");
        assertThat(Lines.of(orders.filter("{_id: 1}"), coupon)).containsExactly("NULL");
    }

    @Test
    void aCollectionThatDoesNotExistIsNotAnEmptyOne() {
        assertThatExceptionOfType(TransferException.class)
                .isThrownBy(() -> Lines.ids(collection("Orders")))
                .withMessageContaining("shop.Orders does not exist");
    }

    @Test
    void aRowIsLocatedByItsId() {
        try (Source.Rows rows =
                orders.parts().get(0).open(new Schema(List.of(Column.of("total", ValueType.LONG))), 2)) {
            assertThat(rows.next().faults()).containsOnlyKeys(1);
            assertThat(rows.locate(1)).endsWith("shop.orders, document {\"_id\": 2}");
        }
    }

    @Test
    void describesEveryFieldOfEveryDocument() {
        assertThat(orders.describe().columns())
                .containsExactly(
                        Column.of("_id", ValueType.INT),
                        Column.of("status", ValueType.TEXT),
                        Column.decimal("total", 4, 2),
                        Column.of("at", ValueType.INSTANT),
                        Column.of("address.city", ValueType.TEXT),
                        Column.of("tags", ValueType.TEXT),
                        Column.of("coupon", ValueType.TEXT));
    }

    @Test
    void readsAViewThroughTheApplicationsClient() {
        TestServer.database()
                .createView("open_orders", "orders", List.of(Aggregates.match(Filters.eq("status", "open"))));
        MongoDb view = MongoDb.collection(TestServer.owner(), TestServer.DATABASE, "open_orders");

        assertThat(Lines.ids(view)).containsExactly(2L);
        assertThat(Lines.ids(view)).as("the client is still open").containsExactly(2L);
    }

    @Test
    void theEnvironmentGivesTheLoginThatTheUriLacks() {
        String password = "p@ss: w/rd?+%20&ü";
        TestServer.createUser(TestServer.owner(), TestServer.DATABASE, "app@shop", password, "read");
        Map<String, String> login = Map.of("MONGODB_USER", "app@shop", "MONGODB_PASSWORD", password);
        String uri = "mongodb://127.0.0.1:" + TestServer.port() + "/?authSource=shop";

        assertThat(Lines.ids(orders(uri, login))).hasSize(3);
        assertThat(Lines.ids(orders(TestServer.uri(TestServer.port(), TestServer.PASSWORD), login)))
                .hasSize(3);
        assertThatExceptionOfType(TransferException.class)
                .isThrownBy(() -> Lines.ids(orders(uri, Map.of())))
                .withMessageContaining("MONGODB_USER");
    }

    private static MongoDb orders(String uri, Map<String, String> environment) {
        return MongoDb.of(UriServer.of(uri, environment::get), TestServer.DATABASE, "orders");
    }

    private static MongoDb stored(String name, Stream<String> documents) {
        TestServer.database()
                .getCollection(name, BsonDocument.class)
                .insertMany(documents.map(BsonDocument::parse).toList());
        return collection(name);
    }

    private static MongoDb collection(String name) {
        return MongoDb.collection(TestServer.uri(TestServer.port(), TestServer.PASSWORD), TestServer.DATABASE, name);
    }
}
