package dev.featwright.redis;

import dev.featwright.runtime.Target;
import dev.featwright.runtime.data.Batch;
import java.util.function.Consumer;

/** A target to which something happens just before each commit. It leaves its sinks open. */
record Interrupted(Target target, Consumer<Sink> beforeCommit) implements Target {

    Interrupted(Target target, Runnable beforeCommit) {
        this(target, sink -> beforeCommit.run());
    }

    @Override
    public String name() {
        return target.name();
    }

    @Override
    public boolean takesChanges() {
        return true;
    }

    @Override
    public boolean isOnline() {
        return true;
    }

    @Override
    public boolean holds(String receipt) {
        return target.holds(receipt);
    }

    @Override
    public Sink open(Delivery delivery) {
        Sink sink = target.open(delivery);
        return new Sink() {
            @Override
            public void write(Batch rows) {
                sink.write(rows);
            }

            @Override
            public void delete(Batch keys) {
                sink.delete(keys);
            }

            @Override
            public String commit() {
                beforeCommit.accept(sink);
                return sink.commit();
            }

            @Override
            public void close() {}
        };
    }
}
