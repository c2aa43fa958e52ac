package dev.featwright.cli.internal.print;

import dev.featwright.cli.internal.Stop;
import dev.featwright.runtime.Target;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.spi.RowReader;

/** A target that shows on a progress bar how many of the expected rows it has taken. */
public record WatchedTarget(Target target, ProgressBar bar, long expectedRows) implements Target {

    @Override
    public String name() {
        return target.name();
    }

    @Override
    public boolean takesChanges() {
        return target.takesChanges();
    }

    @Override
    public boolean isOnline() {
        return target.isOnline();
    }

    @Override
    public boolean holds(String receipt) {
        return target.holds(receipt);
    }

    @Override
    public boolean canChangeColumnsWith(Delivery changes) {
        return target.canChangeColumnsWith(changes);
    }

    @Override
    public boolean mayAlsoBeNamed(String name) {
        return target.mayAlsoBeNamed(name);
    }

    @Override
    public boolean writesTo(String name, String table) {
        return target.writesTo(name, table);
    }

    @Override
    public Sink open(Delivery delivery) {
        Sink sink = target.open(delivery);
        bar.begin("Writing");
        return new Sink() {
            private long written;

            @Override
            public void write(Batch rows) {
                watch(rows, () -> sink.write(rows));
            }

            @Override
            public void write(Batch rows, RowReader.Gaps gaps) {
                watch(rows, () -> sink.write(rows, gaps));
            }

            private void watch(Batch rows, Runnable write) {
                Stop.check();
                write.run();
                written += rows.size();
                bar.update(written, written > expectedRows ? Double.NaN : (double) written / expectedRows);
            }

            @Override
            public void delete(Batch keys) {
                sink.delete(keys);
            }

            @Override
            public String commit() {
                return sink.commit();
            }

            @Override
            public void close() {
                sink.close();
            }
        };
    }
}
