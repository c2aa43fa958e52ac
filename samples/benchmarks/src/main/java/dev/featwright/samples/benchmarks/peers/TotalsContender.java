package dev.featwright.samples.benchmarks.peers;

import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.db.DriverValues;
import dev.featwright.samples.benchmarks.db.EngineSql;
import dev.featwright.samples.benchmarks.db.Layout;
import dev.featwright.samples.benchmarks.runs.Contender;
import dev.featwright.samples.benchmarks.shape.Shape;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Running totals of charges in plain JDBC, with each event taken once. It adds a run's events up in memory, and commits
 * the totals together with the ids of the events that it took.
 */
final class TotalsContender implements Contender {

    private static final class Total {
        long sum;
        long max = Long.MIN_VALUE;
        long count;
    }

    private final Peer peer;
    private final Bench bench;
    private final Shape shape;
    private final String taken;
    private final Layout takenLayout;
    private final JobConnections connections;

    TotalsContender(Peer peer, Bench bench, Shape shape) throws SQLException {
        this.peer = peer;
        this.bench = bench;
        this.shape = shape;
        this.taken = peer.table() + "_taken";
        this.takenLayout = new Layout(shape.source().layout().key(), 1, List.of(), null);
        this.connections = JobConnections.of(bench, bench.options().upserts());
    }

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
        bench.executeAsPeer(
                bench.sql().createTable(table(), shape.job().layout()),
                bench.sql().createTable(taken, takenLayout));
        merge(shape.source().select(), false, additiveUpsert());
    }

    @Override
    public void addMissing() throws SQLException {
        merge(shape.source().select() + bench.sql().whereDue(taken, takenLayout), false, additiveUpsert());
    }

    /** An event that it has not seen goes into the new total, so it must be recorded too. */
    @Override
    public void refresh() throws SQLException {
        String query =
                "SELECT s.charge_id, s.account_id, s.cents, t.charge_id IS NOT NULL FROM %s s LEFT JOIN %s t ON t.charge_id = s.charge_id"
                        .formatted(shape.source().table(), taken);
        merge(query, true, bench.sql().upsert(table(), shape.job().layout()));
    }

    @Override
    public void backfill() {
        throw new UnsupportedOperationException("No feature is ever added to the totals.");
    }

    private String additiveUpsert() {
        EngineSql sql = bench.sql();
        return sql.insert(table(), shape.job().layout())
                + sql.onConflict(shape.job().layout())
                + "total_cents = %1$s.total_cents + %2$s, most_cents = %3$s, charges = %1$s.charges + %4$s"
                        .formatted(
                                table(),
                                sql.incoming("total_cents"),
                                sql.greatest(table() + ".most_cents", sql.incoming("most_cents")),
                                sql.incoming("charges"));
    }

    private void merge(String query, boolean marksTaken, String upsert) throws SQLException {
        DriverValues values = DriverValues.of(bench.engine());
        connections.inTransaction((reading, writing) -> {
            Map<Long, Total> totals = new HashMap<>();
            try (PreparedStatement read = reading.prepareStatement(query);
                    BatchWriter events = new BatchWriter(writing, bench.sql().insert(taken, takenLayout))) {
                read.setFetchSize(connections.fetchSize());
                try (ResultSet rows = read.executeQuery()) {
                    while (rows.next()) {
                        Total total = totals.computeIfAbsent(rows.getLong(2), unused -> new Total());
                        long cents = rows.getLong(3);
                        total.sum += cents;
                        total.max = Math.max(total.max, cents);
                        total.count++;
                        if (!marksTaken || !rows.getBoolean(4)) {
                            shape.job().code().copy(rows, events.statement(), values);
                            events.add();
                        }
                    }
                }
                events.flush();
            }
            write(new TreeMap<>(totals), writing, upsert);
        });
    }

    private static void write(Map<Long, Total> totals, Connection writing, String upsert) throws SQLException {
        try (BatchWriter writer = new BatchWriter(writing, upsert)) {
            PreparedStatement write = writer.statement();
            for (Map.Entry<Long, Total> total : totals.entrySet()) {
                write.setLong(1, total.getKey());
                write.setLong(2, total.getValue().sum);
                write.setLong(3, total.getValue().max);
                write.setLong(4, total.getValue().count);
                writer.add();
            }
            writer.flush();
        }
    }
}
