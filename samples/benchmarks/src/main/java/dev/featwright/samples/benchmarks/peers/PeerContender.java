package dev.featwright.samples.benchmarks.peers;

import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.db.Layout;
import dev.featwright.samples.benchmarks.runs.Contender;
import dev.featwright.samples.benchmarks.shape.Job;
import dev.featwright.samples.benchmarks.shape.Shape;
import java.sql.SQLException;

/** What all peers do around their transfer: the DDL, and the choice of source rows. */
record PeerContender(Peer peer, Bench bench, Shape shape, Transfer transfer) implements Contender {

    @Override
    public String name() {
        return peer.label();
    }

    @Override
    public String table() {
        return peer.table();
    }

    @Override
    public void firstLoad() throws SQLException {
        Layout layout = shape.job().layout();
        bench.executeAsPeer(bench.sql().createTable(table(), layout));
        transfer.run(shape.job(), "", true);
        bench.executeAsPeer(bench.sql().createIndexes(table(), layout).toArray(String[]::new));
    }

    @Override
    public void addMissing() throws SQLException {
        transfer.run(shape.job(), bench.sql().whereDue(table(), shape.job().layout()), true);
    }

    @Override
    public void refresh() throws SQLException {
        transfer.run(shape.job(), "", false);
    }

    @Override
    public void backfill() throws SQLException {
        Job next = shape.requireNextJob();
        bench.executeAsPeer(bench.sql().addColumn(table(), next.layout().last()));
        transfer.run(next, "", false);
    }
}
