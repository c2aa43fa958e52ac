package dev.featwright.runtime.internal.deliver;

import dev.featwright.runtime.Target;
import dev.featwright.runtime.TargetReport;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.call.Job;
import dev.featwright.runtime.internal.plan.Origin;
import dev.featwright.runtime.internal.plan.PartRules;
import dev.featwright.runtime.spi.RowReader;
import java.util.Optional;
import java.util.Set;

/** One delivery to a target, which never sees an empty batch. */
public final class CountingSink implements AutoCloseable {

    private final Target target;
    private final boolean whole;
    private final Target.Sink sink;
    private long written;
    private long deleted;

    public CountingSink(Job<?, ?, ?> job, Target target, Optional<String> after) {
        this(job, target, TableOutlet.delivery(job, after));
    }

    CountingSink(Job<?, ?, ?> job, Target target, Target.Delivery delivery) {
        if (job.options().source().orElse(null) instanceof Origin.Parts origin) {
            PartRules.requireApart(target, job.options().table(), origin.source(), Set.of());
        }
        this.target = target;
        this.whole = delivery.after().isEmpty();
        this.sink = target.open(delivery);
    }

    public void writeAll(BatchReader rows) {
        for (Batch batch = rows.next(); batch != null; batch = rows.next()) {
            write(batch);
        }
    }

    void write(Batch rows) {
        write(rows, RowReader.Gaps.NONE);
    }

    void write(Batch rows, RowReader.Gaps gaps) {
        if (rows.size() > 0) {
            written += rows.size();
            sink.write(rows, gaps);
        }
    }

    void delete(Batch keys) {
        if (keys.size() > 0) {
            deleted += keys.size();
            sink.delete(keys);
        }
    }

    public String commit() {
        return sink.commit();
    }

    public TargetReport report() {
        return new TargetReport(target.name(), whole, written, deleted, Optional.empty());
    }

    @Override
    public void close() {
        sink.close();
    }
}
