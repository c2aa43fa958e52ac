package dev.featwright.spark.internal.text;

import dev.featwright.files.internal.select.DataFile;
import dev.featwright.files.internal.select.FileSelection;
import dev.featwright.files.internal.store.Location;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.spark.internal.rows.SourceRows;
import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.SerializableConfiguration;

/**
 * Spark's own readers lose the rows after an unclosed quote, replace the bytes that they cannot decode, and read {@code
 * ""} as NULL, all in silence. So each file goes to the reader of a local run, whole and in one task.
 */
public final class TextFiles {

    private static final int BATCH_ROWS = 512;
    private static final int TASKS_PER_CORE = 4;
    private static final long TASK_BYTES = 128L << 20;

    private TextFiles() {}

    public static Dataset<Row> read(
            SparkSession spark, String location, boolean isCsv, Map<String, String> options, Layout layout)
            throws IOException {
        Configuration settings = spark.sessionState().newHadoopConf();
        HadoopStore store = new HadoopStore(settings);
        Notation notation = new Notation(isCsv, Map.copyOf(options));
        Location root = store.locate(location);
        // Refuses a wrong option here, and not in each task.
        store.serve(root.uri(), notation::sourceOf);
        List<DataFile> files = select(root, options).files();
        JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
        long tasks = Math.max(
                (long) TASKS_PER_CORE * context.defaultParallelism(),
                files.stream().mapToLong(DataFile::size).sum() / TASK_BYTES);
        JavaRDD<URI> shares = context.parallelize(
                files.stream().map(file -> file.location().uri()).toList(), (int) Math.min(tasks, files.size()));
        Schema columns = distinct(layout.inputs);
        Dataset<Row> rows = SourceRows.of(
                spark, shares, columns, new Opener(new SerializableConfiguration(settings), notation, columns));
        // Exports overlap. An event or a version of a key that two files hold is one row, and no conflict.
        return layout.groups() && files.size() > 1 ? SourceRows.withoutCopies(rows, columns) : rows;
    }

    private static FileSelection select(Location root, Map<String, String> options) {
        FileSelection files = root.isFolder() ? FileSelection.folder(root) : FileSelection.file(root);
        String pattern = options.get(Notation.MATCHING);
        return pattern == null ? files : files.matching(pattern);
    }

    /** A column that components of several types read stays text, from which each is converted. */
    private static Schema distinct(Schema inputs) {
        Map<String, Column> bySource = new LinkedHashMap<>();
        for (Column input : inputs.columns()) {
            bySource.merge(
                    input.source(),
                    input,
                    (one, other) -> one.type() == other.type() ? one : Column.of(one.source(), ValueType.TEXT));
        }
        return new Schema(List.copyOf(bySource.values()));
    }

    private record Opener(SerializableConfiguration settings, Notation notation, Schema columns)
            implements Function<URI, Source.Rows>, Serializable {

        @Override
        public Source.Rows call(URI file) {
            Source source = new HadoopStore(settings.value()).serve(file, notation::sourceOf);
            return source.parts().get(0).open(columns, BATCH_ROWS);
        }
    }
}
