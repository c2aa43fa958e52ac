package dev.featwright.cli.internal.infer;

import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.value.Literals;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Notices a column of numbers that is text for the sake of a few cells, as in a row of totals or of units. */
final class StrayText {

    private static final Pattern NUMBER = Pattern.compile("\\s*[-+]?\\d[\\d.,]*\\s*");

    /** One value such as {@code C5401} shows that the numbers are codes too. */
    private static final Pattern CODE = Pattern.compile("(?=.*\\d)[\\w-]+");

    private static final int MOST_STRAYS = 100;

    private long numbers;
    private int strays;
    private boolean isText;
    private @Nullable String first;

    /** @param place says where a row is */
    void add(Vector texts, int rows, IntFunction<String> place) {
        for (int row = 0; row < rows && !isText; row++) {
            if (texts.isNull(row)) {
                continue;
            }
            String text = (String) texts.getObject(row);
            if (NUMBER.matcher(text).matches()) {
                numbers++;
            } else {
                isText = ++strays > MOST_STRAYS || CODE.matcher(text).matches();
                first = first == null ? Literals.of(text) + " in " + place.apply(row) : first;
            }
        }
    }

    /** The first such cell and its place, if most of the others are numbers. */
    Optional<String> first() {
        return Optional.ofNullable(first).filter(any -> !isText && numbers > strays);
    }
}
