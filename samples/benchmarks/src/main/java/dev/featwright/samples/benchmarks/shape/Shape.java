package dev.featwright.samples.benchmarks.shape;

import dev.featwright.samples.benchmarks.db.Bench;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A kind of data, and the features to compute from it.
 *
 * @param name its name on the command line and in the results
 * @param nextJob the job after an edit that adds a last feature
 */
public record Shape(
        String name,
        String description,
        Source source,
        Job job,
        @Nullable Job nextJob,
        Set<Trait> traits) {

    Shape(String name, String description, Source source, Job job, Trait... traits) {
        this(name, description, source, job, null, Set.of(traits));
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    public int poolSize() {
        return has(Trait.ONE_CONNECTION) ? 1 : Bench.POOL_SIZE;
    }

    public Job requireNextJob() {
        return Objects.requireNonNull(nextJob, () -> "No feature is ever added to " + name + ".");
    }
}
