package dev.featwright.cli.internal.infer;

import dev.featwright.cli.internal.Refusal;
import dev.featwright.cli.internal.Spelling;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.ColumnNames;
import dev.featwright.runtime.data.Schema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Reads all of a source, for its types, its missing values and its key. */
public final class Survey {

    private static final int BATCH_CELLS = 1 << 16;

    /** Each has a temporary file open. */
    private static final int MOST_CANDIDATES = 128;

    /** A Java string constant ends at 65,535 bytes. */
    private static final int LONGEST_HEADER = 10_000;

    private final List<ColumnSurvey> columns = new ArrayList<>();
    private final List<Findings.LeftOut> leftOut = new ArrayList<>();
    private long rows;

    private Survey() {}

    /** Checks the given columns as the key, and searches for one if there are none. */
    public static Findings of(Source source, List<String> key) {
        Survey survey = new Survey();
        try {
            try {
                return survey.run(source, key);
            } finally {
                for (ColumnSurvey column : survey.columns) {
                    column.close();
                }
            }
        } catch (IOException e) {
            throw Refusal.couldNot("keep the search for a key in temporary files", e);
        }
    }

    private Findings run(Source source, List<String> keyNames) throws IOException {
        List<Column> readable = readable(source.describe().columns());
        if (readable.isEmpty()) {
            throw Refusal.failed(source.name() + " has no column that a record could read.");
        }
        List<Column> named =
                keyNames.stream().map(name -> named(name, readable)).distinct().toList();
        List<Column> candidates = (named.isEmpty() ? readable : named)
                .stream()
                        .filter(ColumnSurvey::suitsAKey)
                        .sorted(Comparator.comparingInt(KeySearch::unlikeliness))
                        .limit(MOST_CANDIDATES)
                        .toList();
        for (Column column : readable) {
            columns.add(new ColumnSurvey(column, candidates.contains(column)));
        }
        read(source, new Schema(readable));
        if (rows == 0) {
            throw Refusal.failed(source.name() + " has no rows, so nothing shows its types or its key.");
        }
        KeySearch search = new KeySearch(columns, rows);
        List<ColumnSurvey> key = named.isEmpty()
                ? search.find().stream()
                        .sorted(Comparator.comparingInt(columns::indexOf))
                        .toList()
                : checked(
                        named.stream()
                                .map(column -> columns.get(readable.indexOf(column)))
                                .toList(),
                        search);
        List<String> doubts =
                columns.stream().flatMap(column -> column.doubt().stream()).toList();
        return new Findings(rows, found(columns), found(key), leftOut, doubts);
    }

    private List<Column> readable(List<Column> all) {
        List<String> names = all.stream().map(Column::source).toList();
        List<Column> readable = new ArrayList<>();
        for (Column column : all) {
            String name = column.source();
            if (name.isEmpty() || name.length() > LONGEST_HEADER) {
                leftOut.add(new Findings.LeftOut("column " + (names.indexOf(name) + 1), "it has no usable name"));
            } else if (Collections.frequency(names, name) > 1) {
                leftOut.add(new Findings.LeftOut(name, "another column has the same name"));
            } else {
                readable.add(column);
            }
        }
        return readable;
    }

    private void read(Source source, Schema schema) throws IOException {
        for (Source.Part part : source.parts()) {
            try (Source.Rows open = part.open(schema, Math.max(1, BATCH_CELLS / schema.size()))) {
                for (Batch batch = open.next(); batch != null; batch = open.next()) {
                    requireNoFault(batch, open);
                    for (int column = 0; column < columns.size(); column++) {
                        columns.get(column).add(batch.vector(column), batch.size(), open::locate);
                    }
                    rows += batch.size();
                }
            }
        }
    }

    private static void requireNoFault(Batch batch, Source.Rows open) {
        if (!batch.faults().isEmpty()) {
            int row = Collections.min(batch.faults().keySet());
            Batch.Fault fault = Objects.requireNonNull(batch.fault(row));
            throw Refusal.failed(open.locate(row) + ", column \""
                    + batch.schema().column(fault.column()).source() + "\": " + fault.reason());
        }
    }

    private static Column named(String name, List<Column> columns) {
        List<String> names = columns.stream().map(Column::source).toList();
        List<Integer> found = ColumnNames.find(name, names);
        if (found.size() != 1) {
            throw Refusal.usage("--key names no single column: " + name + "." + Spelling.choices("Columns", names));
        }
        return columns.get(found.get(0));
    }

    private static List<ColumnSurvey> checked(List<ColumnSurvey> key, KeySearch search) throws IOException {
        for (ColumnSurvey part : key) {
            if (part.digests().isEmpty()) {
                throw Refusal.failed("\"" + part.column().source() + "\" cannot be in a key: "
                        + (part.missing() > 0
                                ? String.format(Locale.ROOT, "it is missing in %,d rows.", part.missing())
                                : "a key holds integers, times, UUIDs, or text of up to 255 characters."));
            }
        }
        if (!search.isUnique(key)) {
            throw Refusal.failed(
                    "Several rows have the same --key. Add a column to it, or leave it out to have one proposed.");
        }
        return key;
    }

    private static List<Findings.Found> found(List<ColumnSurvey> columns) {
        return columns.stream()
                .map(column -> new Findings.Found(column.column(), column.missing()))
                .toList();
    }
}
