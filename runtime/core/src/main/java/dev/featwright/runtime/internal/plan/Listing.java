package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.Source;
import dev.featwright.runtime.internal.books.Logic;
import dev.featwright.runtime.internal.books.TakenPart;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What inspection found out about a {@link Source}.
 *
 * @param parts by name, in order
 * @param taken what the table has on record: for this source, and where it matters for every other too
 * @param unchanged the names of the parts that still have their recorded version
 */
public record Listing(Source source, Map<String, Source.Part> parts, List<TakenPart> taken, Set<String> unchanged)
        implements FetchPlanner.Factory {

    public static long idOf(Source source) {
        return Logic.number(identity(source.name()));
    }

    static String identity(String sourceName) {
        return "Source " + sourceName;
    }

    @Override
    public FetchPlanner plan(Placement placement, Options options, TableState state) {
        return new PartPlanner(placement, options, state, this);
    }
}
