package dev.featwright.files.internal.json;

import dev.featwright.files.internal.cell.ReadOptions;
import dev.featwright.files.internal.text.Names;
import dev.featwright.files.internal.text.Records;
import dev.featwright.files.internal.text.Syntax;
import dev.featwright.files.internal.text.TextFile;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.ColumnNames;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * JSON, as far as the user has described it.
 *
 * @param rowsAt the dotted path to the rows of each document, or null if none was given
 */
public record JsonSyntax(@Nullable String rowsAt) implements Syntax {

    @Override
    public String spelledOut() {
        return "json" + ReadOptions.spell("rowsAt", rowsAt);
    }

    @Override
    public List<String> names(TextFile file) throws IOException {
        KeySurvey keys = survey(file, Long.MAX_VALUE);
        if (rowsAt == null && keys.wrapped().isPresent()) {
            throw file.problem(
                    1,
                    "the file is one object around a list of others." + wrapperAdvice(keys)
                            + " To read it as one row, give rowsAt(\"\").");
        }
        return keys.names();
    }

    /** A row may lack a key. One that every row lacks is more likely misspelt than always NULL. */
    @Override
    public Table find(TextFile file, List<String> columns) throws IOException {
        try (JsonRecords records = new JsonRecords(file, rows(file), columns)) {
            boolean any = false;
            while (records.firstUnseen() >= 0 && records.next()) {
                any = true;
            }
            if (any && records.firstUnseen() >= 0) {
                throw missing(file, columns.get(records.firstUnseen()));
            }
        }
        return new Table() {
            @Override
            public Records open() throws IOException {
                return new JsonRecords(file, rows(file), columns);
            }

            @Override
            public boolean favoursPoint() {
                return true;
            }
        };
    }

    private TransferException missing(TextFile file, String column) throws IOException {
        KeySurvey keys = survey(file, 100);
        return new TransferException(file + ": " + ColumnNames.problem(column, List.of()) + " in any row. Its keys are "
                + Names.some(keys.names()) + ". Name one with @FeatureColumn(source), or write the key as null."
                + wrapperAdvice(keys));
    }

    private String wrapperAdvice(KeySurvey keys) {
        String above = rowsAt == null || rowsAt.isEmpty() ? "" : rowsAt + ".";
        return keys.wrapped()
                .map(path -> " If the rows are the elements of " + path + ", give rowsAt(\"" + above + path + "\").")
                .orElse("");
    }

    private KeySurvey survey(TextFile file, long mostRows) throws IOException {
        try (JsonRows rows = rows(file)) {
            return KeySurvey.of(file, rows, mostRows);
        }
    }

    private JsonRows rows(TextFile file) throws IOException {
        return new JsonRows(file, Objects.requireNonNullElse(rowsAt, ""));
    }
}
