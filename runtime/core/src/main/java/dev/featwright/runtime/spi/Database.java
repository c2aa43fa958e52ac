package dev.featwright.runtime.spi;

import dev.featwright.runtime.internal.connect.BorrowingConnector;
import dev.featwright.runtime.internal.connect.Connector;
import dev.featwright.runtime.internal.connect.HandleConnector;
import dev.featwright.runtime.internal.connect.JdbiConnector;
import dev.featwright.runtime.internal.connect.SpringAwareLender;
import java.util.Objects;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Where a pipeline or a DAO gets its connections. */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag @hidden.
public final class Database {

    private final Connector connector;

    private Database(Connector connector) {
        this.connector = connector;
    }

    /** Each call gets a handle of the {@code Jdbi}'s. */
    public static Database of(Jdbi jdbi) {
        return new Database(new JdbiConnector(Objects.requireNonNull(jdbi)));
    }

    /** Each call borrows a connection, and gives it back. */
    public static Database of(DataSource dataSource) {
        return new Database(new BorrowingConnector(new SpringAwareLender(Objects.requireNonNull(dataSource))));
    }

    /** Each call uses the handle, and joins its transaction if it has one. */
    public static Database of(Handle handle) {
        return new Database(new HandleConnector(Objects.requireNonNull(handle)));
    }

    /**
     * For the runtime.
     *
     * @hidden
     */
    public Connector connector() {
        return connector;
    }
}
