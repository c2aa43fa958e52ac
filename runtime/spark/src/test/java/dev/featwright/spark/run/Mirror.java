package dev.featwright.spark.run;

import dev.featwright.runtime.Target;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.key.Keys;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** A target that notes what it is given. */
record Mirror(String name) implements Target {

    private static final Map<String, List<String>> GIVEN = new ConcurrentHashMap<>();

    /** What it was given since the last call, sorted. */
    static List<String> drain(String name) {
        return Objects.requireNonNullElse(GIVEN.remove(name), List.<String>of()).stream()
                .sorted()
                .toList();
    }

    @Override
    public boolean takesChanges() {
        return true;
    }

    @Override
    public boolean holds(String receipt) {
        return true;
    }

    @Override
    public Sink open(Delivery delivery) {
        List<String> given = GIVEN.computeIfAbsent(name, none -> new ArrayList<>());
        given.add(delivery.after().isPresent() ? "changes" : "everything");
        return new Sink() {
            @Override
            public void write(Batch rows) {
                note("write ", rows);
            }

            @Override
            public void delete(Batch keys) {
                note("delete ", keys);
            }

            private void note(String action, Batch rows) {
                for (int row = 0; row < rows.size(); row++) {
                    given.add(action + Keys.leading(rows, rows.width()).describe(row));
                }
            }

            @Override
            public String commit() {
                return "taken";
            }

            @Override
            public void close() {}
        };
    }
}
