package dev.featwright.spark.internal.set;

import dev.featwright.runtime.internal.connect.PlainDataSource;
import java.sql.SQLException;

/** What a pipeline is made on when only its features are wanted. */
final class NoDatabase {

    static final PlainDataSource INSTANCE = () -> {
        throw new SQLException(
                "Features are computed without a database. A collaborator that needs one must connect itself.");
    };

    private NoDatabase() {}
}
