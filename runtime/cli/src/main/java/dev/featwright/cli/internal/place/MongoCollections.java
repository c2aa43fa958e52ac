package dev.featwright.cli.internal.place;

import dev.featwright.mongodb.MongoDb;
import dev.featwright.runtime.Source;

/** Loaded only when MongoDB is read, as its artifact is optional. */
final class MongoCollections {

    private MongoCollections() {}

    static Source source(String uri, SelectionOptions selection) {
        selection.requireNoneOfDelta();
        MongoDb collection = MongoDb.collection(uri).allowIndexes(selection.allowsIndexes);
        for (String filter : selection.filters) {
            collection = collection.filter(filter);
        }
        return collection;
    }
}
