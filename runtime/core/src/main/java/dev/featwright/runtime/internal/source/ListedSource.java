package dev.featwright.runtime.internal.source;

import dev.featwright.runtime.Source;
import dev.featwright.runtime.internal.plan.Part;
import java.util.List;
import java.util.function.Supplier;

/** A name, and a way to list parts. */
public record ListedSource(String name, Supplier<? extends List<? extends Source.Part>> listing) implements Source {

    @Override
    public List<Part> parts() {
        return List.copyOf(listing.get());
    }
}
