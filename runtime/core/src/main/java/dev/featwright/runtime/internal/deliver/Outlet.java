package dev.featwright.runtime.internal.deliver;

import dev.featwright.runtime.Target;
import dev.featwright.runtime.data.Batch;
import java.sql.SQLException;
import java.util.Optional;

/** Reads a table as one kind of target gets it. It needs the writer's lock. */
interface Outlet {

    /** A target that was last served under another shape needs every row. */
    long shape();

    Target.Delivery delivery(Optional<String> after) throws SQLException;

    void sendAll(CountingSink sink) throws SQLException;

    /** Hands over what the table holds now for one batch of {@link Changes}. */
    void send(Batch touched, CountingSink sink) throws SQLException;
}
