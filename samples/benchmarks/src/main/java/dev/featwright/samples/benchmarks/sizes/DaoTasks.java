package dev.featwright.samples.benchmarks.sizes;

import dev.featwright.samples.benchmarks.shape.Trip;
import dev.featwright.samples.benchmarks.shape.TripFeatureCompute;
import dev.featwright.samples.benchmarks.shape.TripFeatureDao;
import dev.featwright.samples.benchmarks.shape.TripFeatures;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Each method of the generated DAOs, on a pool. */
record DaoTasks(Site site) {

    void run() throws Exception {
        TripFeatureDao dao = TripFeatureDao.on(site.pool());
        RiderTripFeatureDao history = RiderTripFeatureDao.on(site.pool());
        RiderMonthFeatureDao months = RiderMonthFeatureDao.on(site.pool());
        List<Trip> sample = site.sample();
        List<Long> keys = sample.stream().map(Trip::tripId).toList();
        List<TripFeatures> computed =
                sample.stream().map(TripFeatureCompute::compute).toList();
        each(
                "`find`",
                () -> keys.stream().filter(key -> dao.find(key).isPresent()).count());
        each(
                "`find` in a history",
                () -> sample.stream()
                        .filter(trip -> history.find(trip.rider()).isPresent())
                        .count());
        each(
                "`findAsOf`",
                () -> sample.stream()
                        .filter(trip ->
                                history.findAsOf(trip.rider(), trip.startedAt()).isPresent())
                        .count());
        each(
                "`find` in a fact set",
                () -> sample.stream()
                        .filter(trip -> months.find(trip.rider()).isPresent())
                        .count());
        site.time(
                "DAO",
                "`findAll`, 100 keys",
                keys.size(),
                () -> dao.findAll(keys).size());
        site.time("DAO", "`count`", site.rows(), dao::count);
        site.time("DAO", "`stream`", site.rows(), () -> drain(dao.stream()));
        site.time("DAO", "`fetchAll`", site.rows(), () -> drain(dao.fetchAll()));
        each("`delete`", () -> keys.stream().filter(dao::delete).count());
        site.time("DAO", "`fetchDelta`, 100 rows", keys.size(), () -> drain(dao.fetchDelta()));
        each(
                "`upsert`",
                () -> computed.stream()
                        .mapToLong(row -> dao.upsert(List.of(row)).inserted())
                        .sum());
    }

    private void each(String name, Callable<Long> calls) throws Exception {
        site.time("DAO", name + ", 100 calls", Site.KEYS_A_CALL, calls);
    }

    private static long drain(Stream<?> rows) {
        try (rows) {
            return rows.mapToLong(row -> 1).sum();
        }
    }
}
