package dev.featwright.mongodb;

import com.mongodb.MongoNamespace;
import com.mongodb.client.MongoClient;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Schema;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.bson.BSONException;
import org.bson.BsonDocument;
import org.bson.BsonType;
import org.bson.codecs.BsonDocumentCodec;
import org.bson.codecs.DecoderContext;
import org.bson.conversions.Bson;
import org.bson.json.JsonParseException;
import org.bson.json.JsonReader;

/**
 * A MongoDB collection or view as a source. A nested field has a dotted name, as in {@code @FeatureColumn(source =
 * "address.city")}. Immutable.
 *
 * <pre>{@code
 * pipeline.from(MongoDb.collection("mongodb://db.internal", "shop", "orders").filter("{status: 'paid'}")).run();
 * }</pre>
 */
public final class MongoDb implements Source {

    private final Server server;
    private final MongoNamespace collection;
    private final BsonDocument filter;
    private final boolean allowsIndexes;

    private MongoDb(Server server, MongoNamespace collection, BsonDocument filter, boolean allowsIndexes) {
        this.server = server;
        this.collection = collection;
        this.filter = filter;
        this.allowsIndexes = allowsIndexes;
    }

    /** Connects for each read. If the URI names no user, {@code MONGODB_USER} and {@code MONGODB_PASSWORD} do. */
    public static MongoDb collection(String uri, String database, String collection) {
        return of(UriServer.of(uri, System::getenv), database, collection);
    }

    /** The same for a URI that ends in {@code /database.collection}, before any options. */
    public static MongoDb collection(String uri) {
        UriServer server = UriServer.of(uri, System::getenv);
        List<String> names = server.databaseAndCollection();
        return of(server, names.get(0), names.get(1));
    }

    /** Reads through the application's client, and leaves it open. */
    public static MongoDb collection(MongoClient client, String database, String collection) {
        return of(new Server.Shared(Objects.requireNonNull(client)), database, collection);
    }

    static MongoDb of(Server server, String database, String collection) {
        try {
            return new MongoDb(server, new MongoNamespace(database, collection), new BsonDocument(), false);
        } catch (IllegalArgumentException e) {
            throw new TransferException("That is no name of a MongoDB database and collection: " + e.getMessage(), e);
        }
    }

    /** Only the documents that match a query in JSON, such as {@code {quantity: {$gt: 0}}}. Several filters all apply. */
    public MongoDb filter(String query) {
        try (JsonReader json = new JsonReader(query)) {
            BsonDocument parsed = new BsonDocumentCodec()
                    .decode(json, DecoderContext.builder().build());
            if (json.readBsonType() != BsonType.END_OF_DOCUMENT) {
                throw new JsonParseException("more follows its closing brace");
            }
            return filter(parsed);
        } catch (JsonParseException | BSONException | IllegalArgumentException e) {
            throw new TransferException("The filter " + query + " is not one JSON document: " + e.getMessage(), e);
        }
    }

    /** The same for a query from the driver's {@code Filters}, whose values stay values whatever they hold. */
    public MongoDb filter(Bson query) {
        return new MongoDb(server, collection, Documents.both(filter, Documents.encode(query)), allowsIndexes);
    }

    /**
     * Lets the server read through an index, which is faster for a narrow filter, and which {@code $text} and {@code $near}
     * need. A document whose indexed field changes during the read may then be missed, and so be pruned, or come twice.
     * By default the server scans the collection.
     */
    public MongoDb allowIndexes(boolean allowed) {
        return new MongoDb(server, collection, filter, allowed);
    }

    @Override
    public String name() {
        return server.address() + "/" + collection;
    }

    @Override
    public boolean isThreadBound() {
        return false;
    }

    /** One, with no version: MongoDB does not tell whether a collection has changed. */
    @Override
    public List<Part> parts() {
        return List.of(new Part() {
            @Override
            public String name() {
                return MongoDb.this.name();
            }

            @Override
            public Optional<String> version() {
                return Optional.empty();
            }

            @Override
            public Rows open(Schema columns, int batchRows) {
                return DocumentRows.open(connect(), columns, batchRows);
            }
        });
    }

    /** Every field that any document has. It reads them all before it chooses a type. */
    @Override
    public Schema describe() {
        try (Documents documents = connect()) {
            return Description.of(documents);
        }
    }

    private Documents connect() {
        return new Documents(name(), server.connect(), collection, filter, allowsIndexes);
    }

    @Override
    public String toString() {
        return name();
    }
}
