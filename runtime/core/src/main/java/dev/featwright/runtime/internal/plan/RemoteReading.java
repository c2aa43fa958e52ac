package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.internal.remote.RemoteQuery;
import dev.featwright.runtime.internal.sql.Sql;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * Rows of a query on another database.
 *
 * @param since the least value of the set's clock that is wanted
 * @param greatestKey the query for the stored key that the rows must be past
 * @param span present if stored keys without a gap would show which rows are new
 * @param keysFirst whether to find the delta's keys before reading any row whole
 * @param keepsOrder whether the rows must come as the query orders them
 * @param sorts whether they must come in key order
 */
public record RemoteReading(
        RemoteQuery query,
        OptionalLong since,
        Optional<String> greatestKey,
        Optional<Sql> span,
        boolean keysFirst,
        boolean keepsOrder,
        boolean sorts)
        implements Reading {

    @Override
    public List<String> statements() {
        return Stream.of(Optional.of(query.sql().text()), greatestKey, span.map(Sql::text))
                .flatMap(Optional::stream)
                .toList();
    }
}
