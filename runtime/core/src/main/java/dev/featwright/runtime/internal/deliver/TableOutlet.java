package dev.featwright.runtime.internal.deliver;

import dev.featwright.runtime.Target;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.books.Followers;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.call.Job;
import dev.featwright.runtime.internal.plan.TableState;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.stored.StoredBatches;
import java.sql.SQLException;
import java.util.Optional;

/** Every row and every feature. */
final class TableOutlet implements Outlet {

    private final Job<?, ?, ?> job;
    private final Context context;
    private final Layout layout;
    private final TouchedRows stored;

    TableOutlet(Job<?, ?, ?> job, Context context, TableState state) {
        this.job = job;
        this.context = context;
        this.layout = context.layout();
        this.stored = new TouchedRows(context, state);
    }

    static Target.Delivery delivery(Job<?, ?, ?> job, Optional<String> after) {
        Layout layout = job.definition().layout();
        return new Target.Delivery(job.options().table(), layout.visible, layout.identity.size(), after);
    }

    @Override
    public long shape() {
        return Followers.shapeOf(layout.visible, layout.identity.size());
    }

    @Override
    public Target.Delivery delivery(Optional<String> after) {
        return delivery(job, after);
    }

    @Override
    public void sendAll(CountingSink sink) throws SQLException {
        try (BatchReader rows = StoredBatches.all(context, job.options().storedChunkSize(job.definition()))) {
            sink.writeAll(rows.map(batch -> StoredBatches.visible(layout, batch)));
        }
    }

    @Override
    public void send(Batch touched, CountingSink sink) throws SQLException {
        if (layout.identity.size() == 0) {
            sink.write(touched);
            return;
        }
        TouchedRows.Found found = stored.find(touched);
        sink.write(StoredBatches.visible(layout, found.rows()));
        sink.delete(found.gone());
    }
}
