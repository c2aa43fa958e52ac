package dev.featwright.runtime.spi;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Write;
import dev.featwright.runtime.internal.call.Job;
import dev.featwright.runtime.internal.fetch.SourceRows;
import dev.featwright.runtime.internal.run.Runs;
import dev.featwright.runtime.internal.stored.TableRows;
import dev.featwright.runtime.internal.write.Deletes;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The work behind a generated DAO.
 *
 * @param <R> the source row
 * @param <F> the stored row
 * @param <K> the key
 */
public final class FeatureStore<R, F, K> {

    private final Job<R, F, K> job;

    public FeatureStore(Job<R, F, K> job) {
        this.job = job;
    }

    public static <R, F, K> FeatureStore<R, F, K> of(FeatureSetDefinition<R, F, K> definition, Database database) {
        return new FeatureStore<>(Job.of(definition, database.connector()));
    }

    public Stream<R> fetchDelta() {
        return SourceRows.stream(fetching(
                job.options().fetch().equals(Fetch.ALL)
                        ? Fetch.DELTA
                        : job.options().fetch()));
    }

    public Stream<R> fetchAll() {
        return SourceRows.stream(fetching(Fetch.ALL));
    }

    public Optional<F> find(K key) {
        return first(findAll(List.of(key)));
    }

    public Optional<F> findAsOf(K key, Consumer<RowWriter> time) {
        return first(TableRows.find(job, List.of(key), Optional.of(time)));
    }

    public Optional<F> findAt(K key, Consumer<RowWriter> time) {
        return first(TableRows.findAt(job, key, time));
    }

    public List<F> findAll(Iterable<? extends K> keys) {
        return TableRows.find(job, keys, Optional.empty());
    }

    public Stream<F> stream() {
        return TableRows.stream(job);
    }

    public long count() {
        return TableRows.count(job);
    }

    public RunReport upsert(Iterator<? extends F> rows) {
        return Runs.store(job.changing(options -> options.write = Write.UPSERT), rows);
    }

    public RunReport insert(Iterator<? extends F> rows) {
        return Runs.store(job.changing(options -> options.write = Write.INSERT), rows);
    }

    public boolean delete(K key) {
        return Deletes.one(job, Objects.requireNonNull(key));
    }

    private static <F> Optional<F> first(List<F> rows) {
        return rows.isEmpty() ? Optional.empty() : Optional.of(rows.get(0));
    }

    private Job<R, F, K> fetching(Fetch fetch) {
        return job.changing(options -> {
            options.fetch = fetch;
            options.write = Write.UPSERT;
        });
    }
}
