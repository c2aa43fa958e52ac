package dev.featwright.samples.retail.file;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.mozilla.universalchardet.ReaderFactory;

/** The row that names the columns. Titles and notes may come before it. */
record Header(char separator, int line, List<String> headings, Map<Column, Integer> positions) {

    private static final int ROWS_SEARCHED = 50;

    /** Takes the separator and the row that name the most columns. */
    static Header find(Path text) throws IOException {
        List<String> top;
        try (BufferedReader reader = ReaderFactory.createBufferedReader(text.toFile())) {
            top = reader.lines().limit(ROWS_SEARCHED).toList();
        }
        Header best = new Header(',', 0, List.of(), Map.of());
        for (int i = 0; i < top.size(); i++) {
            for (char separator : new char[] {',', ';', '\t', '|'}) {
                Header candidate = of(separator, i + 1, top.get(i));
                if (candidate.positions.size() > best.positions.size()) {
                    best = candidate;
                }
            }
        }
        best.requireEachColumnOnce();
        return best;
    }

    private static Header of(char separator, int line, String row) {
        List<String> headings;
        try {
            headings =
                    CsvReader.builder()
                            .fieldSeparator(separator)
                            .trimWhitespacesAroundQuotes(true)
                            .ofCsvRecord(row)
                            .stream()
                            .flatMap(record -> record.getFields().stream())
                            .toList();
        } catch (CsvParseException notWithThisSeparator) {
            headings = List.of();
        }
        Map<Column, Integer> positions = new EnumMap<>(Column.class);
        for (int i = 0; i < headings.size(); i++) {
            int position = i;
            Column.headed(headings.get(i)).ifPresent(column -> positions.put(column, position));
        }
        return new Header(separator, line, headings, positions);
    }

    private void requireEachColumnOnce() {
        // Lines are numbered if the file has no ids, as the original data has none.
        List<Column> missing = Stream.of(Column.values())
                .filter(column -> column != Column.LINE_ID && !positions.containsKey(column))
                .toList();
        if (positions.isEmpty()) {
            throw new BadFileException("none of the first " + ROWS_SEARCHED + " lines is a CSV header. It must name "
                    + missing + ", separated by commas, semicolons, tabs or bars.");
        }
        if (!missing.isEmpty()) {
            throw new BadFileException("line " + line + ": the header " + headings + " lacks " + missing + ".");
        }
        Set<Column> seen = EnumSet.noneOf(Column.class);
        for (String heading : headings) {
            if (Column.headed(heading).filter(column -> !seen.add(column)).isPresent()) {
                throw new BadFileException("line " + line + ": \"" + heading + "\" names a column a second time.");
            }
        }
    }
}
