package dev.featwright.spark.internal.set;

import java.lang.reflect.Proxy;
import javax.sql.DataSource;

/** What a pipeline is made on when only its features are wanted. */
final class NoDatabase {

    static final DataSource INSTANCE = (DataSource) Proxy.newProxyInstance(
            NoDatabase.class.getClassLoader(), new Class<?>[] {DataSource.class}, (proxy, method, arguments) -> {
                throw new UnsupportedOperationException(
                        "Features are computed without a database. A collaborator that needs one must connect itself.");
            });

    private NoDatabase() {}
}
