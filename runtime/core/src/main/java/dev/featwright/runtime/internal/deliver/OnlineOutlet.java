package dev.featwright.runtime.internal.deliver;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.Target;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.books.Followers;
import dev.featwright.runtime.internal.books.Logic;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.call.Job;
import dev.featwright.runtime.internal.key.LastOfEachKey;
import dev.featwright.runtime.internal.plan.Table;
import dev.featwright.runtime.internal.plan.TableState;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.Stamps;
import dev.featwright.runtime.internal.stored.StoredBatches;
import dev.featwright.runtime.internal.stored.UnfilledCells;
import dev.featwright.runtime.spi.OnlineView;
import dev.featwright.runtime.spi.Template;
import java.sql.SQLException;
import java.util.Optional;

/** A table's {@link OnlineView}. */
final class OnlineOutlet implements Outlet {

    private final Job<?, ?, ?> job;
    private final Context context;
    private final Layout layout;
    private final OnlineView<?, ?> view;
    private final Followers followers;
    private final TouchedRows stored;
    private final UnfilledCells unfilled;

    OnlineOutlet(Job<?, ?, ?> job, Context context, TableState state, Followers followers) {
        this.job = job;
        this.context = context;
        this.layout = context.layout();
        this.view = job.definition().onlineView();
        this.followers = followers;
        this.stored = new TouchedRows(context, state);
        this.unfilled = UnfilledCells.knowing(layout, state.books());
    }

    /** Readers find the rows under the table's name, so another spelling of it needs them all. */
    @Override
    public long shape() {
        return Followers.shapeOf(view.columns(), layout.key.size())
                ^ Logic.number(job.options().table());
    }

    @Override
    public Target.Delivery delivery(Optional<String> after) throws SQLException {
        if (layout.key.size() == 0) {
            throw new Failure(Stage.PLAN, context.placement().rowName() + " has no key to look up.");
        }
        String tableId = followers
                .tableId()
                .orElseThrow(() -> new Failure(
                        Stage.INSPECT,
                        "Nothing has written to " + context.placement().name() + ". Run the pipeline first."));
        return new Target.Delivery(
                job.options().table(),
                view.columns(),
                layout.key.size(),
                after,
                Optional.of(new Target.Online(tableId, view)));
    }

    @Override
    public void sendAll(CountingSink sink) throws SQLException {
        try (BatchReader rows = latestRows(job.options().storedChunkSize(job.definition()))) {
            for (Batch batch = rows.next(); batch != null; batch = rows.next()) {
                write(batch, sink);
            }
        }
    }

    private BatchReader latestRows(int chunkSize) throws SQLException {
        if (layout.identity.size() > layout.key.size()) {
            return StoredBatches.all(context, chunkSize, rows -> LastOfEachKey.of(rows, layout.key.size()));
        }
        Table table = context.placement().table();
        return StoredBatches.query(
                context.session(), table, table.sql().get(Template.SELECT), table.columns(), chunkSize);
    }

    @Override
    public void send(Batch touched, CountingSink sink) throws SQLException {
        TouchedRows.Found found = stored.find(touched);
        write(found.rows(), sink);
        sink.delete(found.gone());
    }

    private void write(Batch rows, CountingSink sink) {
        long current = context.logic().stamp();
        sink.write(
                StoredBatches.visible(layout, rows).view(view.columns(), view.positions()),
                (served, row, column) -> Stamps.of(rows.vector(layout.stamp), row) != current
                        && unfilled.isUnfilled(rows, row, view.positions().get(column)));
    }
}
