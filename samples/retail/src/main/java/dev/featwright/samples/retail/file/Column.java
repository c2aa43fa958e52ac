package dev.featwright.samples.retail.file;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A column of the file, with the other name that it may have in published copies of the data. */
enum Column {
    LINE_ID,
    INVOICE_NO("invoice"),
    STOCK_CODE,
    DESCRIPTION,
    QUANTITY,
    INVOICED_AT("invoicedate"),
    UNIT_PRICE("price"),
    CUSTOMER_ID,
    COUNTRY;

    private final String alias;

    Column() {
        this("");
    }

    Column(String alias) {
        this.alias = alias;
    }

    /** The column with this heading, ignoring case, spaces and punctuation. */
    static Optional<Column> headed(String heading) {
        String letters = lettersOf(heading);
        return Stream.of(values())
                .filter(column -> letters.equals(lettersOf(column.name()))
                        || (!letters.isEmpty() && letters.equals(column.alias)))
                .findFirst();
    }

    private static String lettersOf(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
