package dev.featwright.runtime.internal.fetch;

import dev.featwright.runtime.Source;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.internal.books.Shelf;
import dev.featwright.runtime.internal.books.TakenPart;
import dev.featwright.runtime.internal.books.TakenParts;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.inspect.Inspector;
import dev.featwright.runtime.internal.plan.Listing;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.TableState;
import dev.featwright.runtime.internal.source.Calls;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Lists a source's parts, and compares them with those on record. */
public final class PartSurvey implements Survey {

    private final Source source;
    private @Nullable Listing last;

    public PartSurvey(Source source) {
        this.source = source;
    }

    /** A listing is kept until another run changes the record, since that run may have seen newer parts. */
    @Override
    public Listing of(Session session, Placement placement, TableState state) throws SQLException {
        List<TakenPart> taken =
                state.hasRows() && Shelf.existsIn(state.home()) ? taken(session, placement, state) : List.of();
        if (last == null || !last.taken().equals(taken)) {
            last = Calls.to(Stage.INSPECT, source.name(), () -> list(taken));
        }
        return last;
    }

    private List<TakenPart> taken(Session session, Placement placement, TableState state) throws SQLException {
        TakenParts parts = new TakenParts(session, placement.shelf());
        List<TakenPart> taken = !placement.isKeyed() || placement.layout().aggregates
                ? parts.ofEverySource()
                : parts.of(Listing.idOf(source));
        boolean lostTotals =
                !taken.isEmpty() && state.events().isPresent() && Inspector.eventsOutliveTheirKeys(session, placement);
        return lostTotals
                ? taken.stream().map(part -> part.with(TakenPart.Doubt.LACKING)).toList()
                : taken;
    }

    private Listing list(List<TakenPart> taken) {
        Map<String, Source.Part> parts = new LinkedHashMap<>();
        for (Source.Part part : source.parts()) {
            if (parts.put(part.name(), part) != null) {
                throw new TransferException(
                        source.name() + " has two parts named " + part.name() + ". Give each a name of its own.");
            }
        }
        long id = Listing.idOf(source);
        Set<String> unchanged = taken.stream()
                .filter(known -> known.source() == id
                        && Optional.ofNullable(parts.get(known.name()))
                                .filter(part -> part.isAt(known.version()))
                                .isPresent())
                .map(TakenPart::name)
                .collect(Collectors.toSet());
        return new Listing(source, parts, taken, unchanged);
    }
}
