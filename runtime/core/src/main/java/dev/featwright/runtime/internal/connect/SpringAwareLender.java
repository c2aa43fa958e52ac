package dev.featwright.runtime.internal.connect;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Lends the connection of the thread's Spring transaction, where it has one on this pool. The pool itself knows nothing
 * of that transaction, and rows written on another connection would outlive its rollback. Spring is no dependency, so it
 * is called by reflection.
 */
public record SpringAwareLender(DataSource owner) implements Lender {

    private static final @Nullable Spring SPRING = Spring.find();

    @Override
    public Lease lend() throws SQLException {
        return new OfDataSource(SPRING == null ? owner : SPRING.current(owner)).lend();
    }

    private static final class Spring {

        private final Method hasResource;
        private final Method hasBegun;
        private final Method hasNotCompleted;
        private final Constructor<?> proxy;

        private Spring() throws ReflectiveOperationException {
            proxy = Class.forName("org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy")
                    .getConstructor(DataSource.class);
            Class<?> thread =
                    Class.forName("org.springframework.transaction.support.TransactionSynchronizationManager");
            hasResource = thread.getMethod("hasResource", Object.class);
            hasBegun = thread.getMethod("isActualTransactionActive");
            // A TransactionalEventListener still finds the ended transaction's connection, which nobody will commit.
            hasNotCompleted = thread.getMethod("isSynchronizationActive");
        }

        static @Nullable Spring find() {
            try {
                return new Spring();
            } catch (ReflectiveOperationException absent) {
                return null;
            }
        }

        DataSource current(DataSource pool) throws SQLException {
            try {
                boolean joins = (Boolean) hasBegun.invoke(null)
                        && (Boolean) hasNotCompleted.invoke(null)
                        && (Boolean) hasResource.invoke(null, pool);
                return joins ? (DataSource) proxy.newInstance(pool) : pool;
            } catch (ReflectiveOperationException e) {
                throw new SQLException("Spring did not say whether a transaction is open", e);
            }
        }
    }
}
