package dev.featwright.mongodb;

import com.mongodb.MongoClientSettings;
import com.mongodb.MongoException;
import com.mongodb.MongoNamespace;
import com.mongodb.MongoQueryException;
import com.mongodb.MongoSecurityException;
import com.mongodb.client.MongoCursor;
import com.mongodb.client.MongoDatabase;
import com.mongodb.client.model.Filters;
import dev.featwright.runtime.TransferException;
import java.util.function.Supplier;
import org.bson.BsonDocument;
import org.bson.BsonInt32;
import org.bson.RawBsonDocument;
import org.bson.UuidRepresentation;
import org.bson.codecs.configuration.CodecRegistries;
import org.bson.conversions.Bson;
import org.jspecify.annotations.Nullable;

/** A collection while it is connected. All that speaks to the server is here. */
final class Documents implements AutoCloseable {

    private static final int UNAUTHORIZED = 13;
    private static final Bson STORED_ORDER = new BsonDocument("$natural", new BsonInt32(1));

    private final String name;
    private final Server.Connection connection;
    private final MongoNamespace collection;
    private final BsonDocument filter;
    private final boolean allowsIndexes;

    Documents(
            String name,
            Server.Connection connection,
            MongoNamespace collection,
            BsonDocument filter,
            boolean allowsIndexes) {
        this.name = name;
        this.connection = connection;
        this.collection = collection;
        this.filter = filter;
        this.allowsIndexes = allowsIndexes;
    }

    static BsonDocument encode(Bson query) {
        return query.toBsonDocument(
                        BsonDocument.class,
                        CodecRegistries.withUuidRepresentation(
                                MongoClientSettings.getDefaultCodecRegistry(), UuidRepresentation.STANDARD))
                .clone();
    }

    static BsonDocument both(BsonDocument first, BsonDocument second) {
        return first.isEmpty() ? second : encode(Filters.and(first, second));
    }

    String name() {
        return name;
    }

    boolean isFiltered() {
        return !filter.isEmpty();
    }

    /** An update moves a document in an index, so that a cursor may miss it or meet it again. In storage it stays put. */
    Cursor eachMatchOnce(int batchRows) {
        if (allowsIndexes) {
            return matching(batchRows);
        }
        try {
            return find(filter, STORED_ORDER, batchRows);
        } catch (TransferException e) {
            if (e.getCause() instanceof MongoQueryException refusal) {
                throw new TransferException(
                        e.getMessage() + " If the filter or the view needs an index, set allowIndexes(true).", refusal);
            }
            throw e;
        }
    }

    Cursor matching(int batchRows) {
        return find(filter, null, batchRows);
    }

    Cursor all(int batchRows) {
        return find(new BsonDocument(), null, batchRows);
    }

    /** MongoDB answers for a misspelt name as it does for an empty collection. */
    void requireExists() {
        Bson named = Filters.eq("name", collection.getCollectionName());
        if (ask(() -> database()
                        .listCollectionNames()
                        .authorizedCollections(true)
                        .filter(named)
                        .first()
                == null)) {
            throw new TransferException(name + " does not exist. Check the names of the database and the collection, "
                    + "in which letter case counts.");
        }
    }

    private Cursor find(BsonDocument query, @Nullable Bson hint, int batchRows) {
        return new Cursor(ask(() -> database()
                .getCollection(collection.getCollectionName(), RawBsonDocument.class)
                .withCodecRegistry(MongoClientSettings.getDefaultCodecRegistry())
                .find(query)
                .hint(hint)
                .batchSize(batchRows)
                .cursor()));
    }

    private MongoDatabase database() {
        return connection.client().getDatabase(collection.getDatabaseName());
    }

    private <T> T ask(Supplier<T> call) {
        try {
            return call.get();
        } catch (MongoException e) {
            String reason = e instanceof MongoSecurityException || e.getCode() == UNAUTHORIZED
                    ? "the server refuses the login, or the user may not read it. Check the user and the password, in the URI "
                            + "or in MONGODB_USER and MONGODB_PASSWORD, and the URI's authSource."
                    : e.getMessage();
            throw new TransferException("Cannot read " + name + ": " + reason, e);
        }
    }

    @Override
    public void close() {
        connection.release().run();
    }

    final class Cursor implements AutoCloseable {

        private final MongoCursor<RawBsonDocument> cursor;

        private Cursor(MongoCursor<RawBsonDocument> cursor) {
            this.cursor = cursor;
        }

        @Nullable
        RawBsonDocument next() {
            return ask(cursor::hasNext) ? cursor.next() : null;
        }

        @Override
        public void close() {
            cursor.close();
        }
    }
}
