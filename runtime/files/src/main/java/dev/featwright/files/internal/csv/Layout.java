package dev.featwright.files.internal.csv;

import dev.featwright.files.internal.text.Names;
import dev.featwright.files.internal.text.TextFile;
import dev.featwright.runtime.data.ColumnNames;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Where the table is in a file, and how it is written.
 *
 * @param headerLine 0 if the file has no header
 * @param firstLine where the table starts, below any title
 * @param names none if the file holds nothing
 * @param width how many fields each row has
 * @param padded whether spaces around unquoted fields are no part of them
 * @param quotedHeader whether every name is in quotes
 */
record Layout(
        char separator,
        long headerLine,
        long firstLine,
        List<String> names,
        int width,
        boolean padded,
        boolean quotedHeader) {

    /** How many of the columns are among the names. */
    static int matches(List<String> names, List<String> columns) {
        Names known = new Names(names);
        return (int) columns.stream().filter(it -> !known.find(it).isEmpty()).count();
    }

    /** The field of each column. */
    int[] positions(TextFile file, List<String> columns) {
        if (names.stream().anyMatch(name -> name.indexOf(0) >= 0)) {
            throw file.problem(
                    firstLine,
                    "this is not text, or it is UTF-16 without a byte order mark. "
                            + "Save the file as CSV, or name its encoding with charset(...).");
        }
        Names known = new Names(names);
        int[] positions = new int[columns.size()];
        for (int at = 0; at < positions.length && !names.isEmpty(); at++) {
            List<Integer> found = known.find(columns.get(at));
            if (found.size() != 1) {
                String others = found.isEmpty() ? alsoMissing(known, columns.subList(at + 1, columns.size())) : "";
                throw file.problem(firstLine, ColumnNames.problem(columns.get(at), found) + others + remedy(found));
            }
            positions[at] = found.get(0);
        }
        return positions;
    }

    private static String alsoMissing(Names known, List<String> columns) {
        List<String> missing =
                columns.stream().filter(it -> known.find(it).isEmpty()).toList();
        return missing.isEmpty() ? "" : ", nor " + Names.some(missing);
    }

    private String remedy(List<Integer> found) {
        if (found.isEmpty()) {
            return ". Its columns are " + Names.some(names) + ". Name one with @FeatureColumn(source), or give "
                    + "header(...) for a file without a header, or separator(...) for an unusual separator.";
        }
        return ", in fields " + found.stream().map(at -> String.valueOf(at + 1)).collect(Collectors.joining(" and "))
                + ". Give each its own name.";
    }
}
