package dev.featwright.runtime.internal.source;

import dev.featwright.runtime.Source;
import dev.featwright.runtime.data.Schema;

/** Stands for another source, whose parts it wraps. */
public abstract class ForwardingSource implements Source {

    protected final Source source;

    protected ForwardingSource(Source source) {
        this.source = source;
    }

    @Override
    public String name() {
        return source.name();
    }

    @Override
    public Schema describe() {
        return source.describe();
    }

    @Override
    public boolean isRepeatable() {
        return source.isRepeatable();
    }

    @Override
    public boolean isThreadBound() {
        return source.isThreadBound();
    }

    @Override
    public boolean movesRows() {
        return source.movesRows();
    }

    @Override
    public boolean leavesOut(String part) {
        return source.leavesOut(part);
    }
}
