package dev.featwright.samples.benchmarks.sizes;

import dev.featwright.catalog.Catalog;
import dev.featwright.delta.Delta;
import dev.featwright.files.Csv;
import dev.featwright.parquet.Parquet;
import dev.featwright.profile.Profile;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.TrainingSet;
import dev.featwright.runtime.Write;
import dev.featwright.samples.benchmarks.files.Format;
import dev.featwright.samples.benchmarks.shape.Trip;
import dev.featwright.samples.benchmarks.shape.TripFeatureSet;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.YearMonth;
import java.util.List;
import java.util.concurrent.Callable;

/** Runs of each kind of set and from each kind of source, and what else a pipeline does. */
record PipelineTasks(Site site) {

    private static final String EDITED = "edited_trips";

    /** Leaves the tables that the other interfaces read. */
    void fill() throws Exception {
        Pipeline<?, ?, ?> trips = TripFeatureSet.on(site.pool());
        int rows = site.rows();
        time("first load", rows, () -> trips.run().inserted());
        time("nothing new", 0, () -> trips.run().fetched());
        time("`Fetch.ALL`", rows, () -> trips.fetch(Fetch.ALL).run().unchanged());
        time("`prune`", 0, () -> trips.prune(true).run().deleted());
        time("`OVERWRITE`", rows, () -> trips.write(Write.OVERWRITE).run().fetched());
        time(
                "`commitEvery`, with a quarantine",
                rows,
                () -> trips.into("resumable_trips")
                        .commitEvery(10_000)
                        .onBadRow(OnBadRow.QUARANTINE)
                        .run()
                        .inserted());
        time("`validate`, `plan` and `status`", rows, () -> {
            trips.validate();
            trips.plan();
            return trips.status().rows();
        });
        time("`updatedAt`", rows, () -> edited().run().inserted());
        time(
                "`eventTime`",
                rows,
                () -> RiderTripFeatureSet.on(site.pool()).run().inserted());
        time("totals", rows, () -> RiderTotalFeatureSet.on(site.pool()).run().fetched());
        time("fact set", rows, () -> RiderMonthFeatureSet.on(site.pool()).run().fetched());
    }

    void load() throws Exception {
        for (Format format : Format.values()) {
            load(format.label(), format.table(), format.source(site.folder()));
        }
        load("Delta", "delta_trips", Delta.table(DeltaLog.addTo(site.folder())));
        load(
                "another database",
                "remote_trips",
                Source.jdbc(site.bench().pool(site.bench().options().upserts()), "raw_trips"));
        load("records", "listed_trips", Source.of(site.trips().toList()));
    }

    void report() throws Exception {
        Pipeline<?, ?, ?> trips = TripFeatureSet.on(site.pool());
        Path folder = site.folder();
        int rows = site.rows();
        time("export to CSV", rows, () -> trips.scan().writeTo(Csv.target(folder.resolve("export.csv"))));
        time("export to Parquet", rows, () -> trips.scan().writeTo(Parquet.target(folder.resolve("export.parquet"))));
        time(
                "training set",
                rows,
                () -> TrainingSet.on(site.pool())
                        .spine("SELECT rider, started_at AS cutoff FROM raw_trips", "cutoff")
                        .join(RiderTripFeatureSet.DEFINITION)
                        .writeTo(Parquet.target(folder.resolve("training.parquet"))));
        time("statistics", rows, () -> Profile.of(trips).source().rows());
        time(
                "catalogue",
                0,
                () -> Catalog.of(trips).writeTo(folder.resolve("catalog.html")).size());
    }

    /** Changes the source, so it comes last. */
    void follow() throws Exception {
        List<Trip> trips = site.grow();
        int added = trips.size();
        long months = trips.stream()
                .map(trip -> trip.rider() + YearMonth.from(trip.startedAt()))
                .distinct()
                .count();
        time("1% new", added, () -> TripFeatureSet.on(site.pool()).run().inserted());
        time(
                "`eventTime`, 1% new",
                added, () -> RiderTripFeatureSet.on(site.pool()).run().inserted());
        time(
                "totals, 1% new",
                added, () -> RiderTotalFeatureSet.on(site.pool()).run().fetched());
        time(
                "fact set, 1% new",
                months, () -> {
                    RunReport report = RiderMonthFeatureSet.on(site.pool()).run();
                    return report.inserted() + report.updated();
                });
        site.bench().execute("UPDATE raw_trips SET revision = 1, km = km + 1 WHERE trip_id % 300 < 3");
        time("`updatedAt`, 1% new and 1% edited", added, () -> edited().run().updated());
        time(
                "backfill",
                site.rows() + added,
                () -> RepricedTripFeatureSet.on(site.pool()).into(EDITED).run().updated());
    }

    private Pipeline<?, ?, ?> edited() throws SQLException {
        return EditedTripFeatureSet.on(site.pool()).into(EDITED);
    }

    private void load(String name, String table, Source source) throws Exception {
        Pipeline<?, ?, ?> trips = TripFeatureSet.on(site.pool()).from(source).into(table);
        time("from " + name, site.rows(), () -> trips.run().inserted());
        site.bench().drop(table::equals);
    }

    private void time(String name, long expected, Callable<? extends Number> work) throws Exception {
        site.time("Pipeline", name, expected, work);
    }
}
