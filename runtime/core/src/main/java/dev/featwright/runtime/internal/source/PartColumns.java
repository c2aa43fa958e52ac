package dev.featwright.runtime.internal.source;

import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.ColumnNames;
import java.util.List;

/** Matches a part's columns with the record's. */
public final class PartColumns {

    private PartColumns() {}

    /** Where a column is among the names that a part has. */
    public static int position(String part, Column wanted, List<String> names) {
        List<Integer> found = ColumnNames.find(wanted.source(), names);
        if (found.size() != 1) {
            throw new TransferException(part + " does not fit the record: "
                    + ColumnNames.problem(wanted.source(), found) + ". Its columns: " + String.join(", ", names)
                    + ". Name a column with @FeatureColumn(source).");
        }
        return found.get(0);
    }
}
