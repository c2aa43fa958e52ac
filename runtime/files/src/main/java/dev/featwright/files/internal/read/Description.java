package dev.featwright.files.internal.read;

import dev.featwright.files.internal.cell.ReadOptions;
import dev.featwright.files.internal.select.DataFile;
import dev.featwright.files.internal.text.Names;
import dev.featwright.files.internal.text.Records;
import dev.featwright.files.internal.text.Syntax;
import dev.featwright.files.internal.text.TextFile;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Chooses a type for each column from all its values: first its kind from their text, then by reading them. */
public final class Description {

    private static final int BATCH_ROWS = 4096;

    private final Syntax syntax;
    private final ReadOptions options;
    private final Map<String, ColumnShape> shapes = new LinkedHashMap<>();
    private final List<DataFile> filled = new ArrayList<>();

    private Description(Syntax syntax, ReadOptions options) {
        this.syntax = syntax;
        this.options = options;
    }

    public static Schema of(List<DataFile> files, Syntax syntax, ReadOptions options) {
        Description description = new Description(syntax, options);
        files.forEach(description::survey);
        List<ColumnTrial> trials = description.shapes.entrySet().stream()
                .map(shape -> new ColumnTrial(
                        Column.of(shape.getKey(), shape.getValue().type())))
                .toList();
        List<ColumnTrial> typed = trials.stream()
                .filter(trial -> trial.tried().type() != ValueType.TEXT)
                .toList();
        if (!typed.isEmpty()) {
            description.filled.forEach(file -> description.read(file, typed));
        }
        return new Schema(trials.stream().map(ColumnTrial::outcome).toList());
    }

    private void survey(DataFile data) {
        try (TextFile file = new TextFile(data, options.charset())) {
            try {
                List<String> names = syntax.names(file);
                if (!names.isEmpty()) {
                    keepCommon(names);
                    filled.add(data);
                    survey(file);
                }
            } catch (IOException e) {
                throw file.failure(e);
            }
        } catch (IOException e) {
            throw data.location().failure("read", e);
        }
    }

    private void keepCommon(List<String> names) {
        if (filled.isEmpty()) {
            names.forEach(name -> shapes.put(name, new ColumnShape(options)));
        }
        Names known = new Names(names);
        shapes.keySet().removeIf(name -> known.find(name).isEmpty());
    }

    private void survey(TextFile file) throws IOException {
        List<ColumnShape> columns = List.copyOf(shapes.values());
        columns.forEach(ColumnShape::startFile);
        try (Records records = syntax.find(file, List.copyOf(shapes.keySet())).open()) {
            while (records.next()) {
                for (int column = 0; column < columns.size(); column++) {
                    columns.get(column).add(records.cell(column));
                }
            }
        }
    }

    private void read(DataFile file, List<ColumnTrial> trials) {
        Schema columns = new Schema(trials.stream().map(ColumnTrial::tried).toList());
        try (TextRows rows = TextRows.open(file, syntax, options, columns, BATCH_ROWS)) {
            for (Batch batch = rows.next(); batch != null; batch = rows.next()) {
                for (int column = 0; column < trials.size(); column++) {
                    trials.get(column).add(batch, column);
                }
            }
        } catch (IOException e) {
            throw file.location().failure("read", e);
        }
    }
}
