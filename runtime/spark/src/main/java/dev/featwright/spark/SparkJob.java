package dev.featwright.spark;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.spark.internal.job.JobCommand;
import dev.featwright.spark.internal.set.SetHandle;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import scala.jdk.javaapi.CollectionConverters;

/**
 * The entry point for {@code spark-submit}: it reads files or a query, and keeps one set's table in a database, in Delta
 * Lake or as Parquet. As the main class it finds a set by its record's name. An application's own {@code main} registers
 * the sets that need collaborators. Immutable.
 */
public final class SparkJob {

    private final List<SetHandle<?>> sets;

    private SparkJob(List<SetHandle<?>> sets) {
        this.sets = sets;
    }

    /** Runs the set whose record the first argument names in full. */
    public static void main(String[] args) {
        create().run(args);
    }

    /** A job without registered sets. */
    public static SparkJob create() {
        return new SparkJob(List.of());
    }

    /** Adds a set, which its record's simple name then selects. The flags apply on top of the factory's options. */
    public <R> SparkJob set(FeatureSetDefinition<R, ?, ?> definition, PipelineFactory<R> factory) {
        return new SparkJob(Stream.concat(sets.stream(), Stream.of(SetHandle.of(definition, factory)))
                .toList());
    }

    /** Works in a session of its own. A failure ends the JVM with its status, by which the cluster knows of it. */
    public void run(String... args) {
        int status;
        try {
            status = new JobCommand(sets, () -> SparkSession.builder().getOrCreate(), System.getenv())
                    .execute(writer(System.out), writer(System.err), args);
        } finally {
            // On Kubernetes the driver would otherwise live on.
            CollectionConverters.asJava(SparkSession.getDefaultSession().toList())
                    .forEach(SparkSession::stop);
        }
        if (status != 0) {
            System.exit(status);
        }
    }

    private static PrintWriter writer(PrintStream stream) {
        return new PrintWriter(stream, true, Charset.defaultCharset());
    }
}
