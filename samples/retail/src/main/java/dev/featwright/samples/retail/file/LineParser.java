package dev.featwright.samples.retail.file;

import de.siegmar.fastcsv.reader.CsvRecord;
import dev.featwright.samples.retail.InvoiceLine;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns the rows of one pass over a file into lines. */
final class LineParser {

    private static final Set<String> NO_VALUE = Set.of("", "NA", "N/A", "#N/A", "NULL", "NAN", "NONE", "\\N", "-");
    private static final Pattern PADDING = Pattern.compile("^[\\h\\v]+|[\\h\\v]+$");
    private static final Pattern MANGLED_CODE = Pattern.compile("\\d+[.,]\\d+(E\\+\\d+)?|=.*");

    private final Header header;
    private final Numbers numbers;
    private final Times times;
    /** A bit for each id, in words of 64, so that millions of ids take little memory. */
    private final Map<Long, Long> seenIds = new HashMap<>();

    private long count;

    LineParser(Header header, Numbers numbers, Times times) {
        this.header = header;
        this.numbers = numbers;
        this.times = times;
    }

    /** Files that were joined repeat their header. */
    boolean holdsALine(CsvRecord row) {
        return !row.getFields().stream().allMatch(String::isBlank)
                && !row.getFields().equals(header.headings());
    }

    InvoiceLine parse(CsvRecord row) {
        requireWidthOfHeader(row);
        count++;
        return new InvoiceLine(
                header.positions().containsKey(Column.LINE_ID) ? required(row, Column.LINE_ID, this::newId) : count,
                required(row, Column.INVOICE_NO, LineParser::code).toUpperCase(Locale.ROOT),
                required(row, Column.STOCK_CODE, LineParser::code),
                optional(row, Column.DESCRIPTION, text -> text),
                required(row, Column.QUANTITY, numbers::quantity),
                required(row, Column.INVOICED_AT, times::read),
                required(row, Column.UNIT_PRICE, numbers::price),
                optional(row, Column.CUSTOMER_ID, numbers::whole),
                required(row, Column.COUNTRY, text -> text));
    }

    private void requireWidthOfHeader(CsvRecord row) {
        int width = header.headings().size();
        if (row.getFields().stream().skip(width).anyMatch(field -> !field.isBlank())) {
            throw bad(
                    row,
                    row.getFields() + " has more fields than the header's " + width
                            + ". Put quotes around a value that holds the separator");
        }
        if (row.getFieldCount() <= Collections.max(header.positions().values())) {
            throw bad(row, row.getFields() + " has fewer fields than the header's " + width);
        }
    }

    private long newId(String text) {
        long id = numbers.whole(text);
        long word = seenIds.getOrDefault(id >> 6, 0L);
        long bit = 1L << (id & 63);
        if ((word & bit) != 0) {
            throw new IllegalArgumentException("is also the id of an earlier line");
        }
        seenIds.put(id >> 6, word | bit);
        return id;
    }

    private static String code(String text) {
        if (MANGLED_CODE.matcher(text).matches()) {
            throw new IllegalArgumentException(
                    "is a code that was saved as a number or formula. Save the column as text");
        }
        return text;
    }

    private <T> T required(CsvRecord row, Column column, Function<String, T> reader) {
        T value = optional(row, column, reader);
        if (value == null) {
            throw bad(row, column + " \"" + cell(row, column) + "\" is missing, and every line needs one");
        }
        return value;
    }

    private <T> @Nullable T optional(CsvRecord row, Column column, Function<String, T> reader) {
        String text = cell(row, column);
        try {
            return NO_VALUE.contains(text.toUpperCase(Locale.ROOT)) ? null : reader.apply(text);
        } catch (IllegalArgumentException e) {
            throw bad(row, column + " \"" + text + "\" " + e.getMessage());
        }
    }

    private String cell(CsvRecord row, Column column) {
        return PADDING.matcher(
                        row.getField(Objects.requireNonNull(header.positions().get(column))))
                .replaceAll("");
    }

    private static BadFileException bad(CsvRecord row, String cause) {
        return new BadFileException("line " + row.getStartingLineNumber() + ": " + cause + ".");
    }
}
