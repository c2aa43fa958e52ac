package dev.featwright.runtime.facts;

import dev.featwright.expressions.catalog.Catalog;
import dev.featwright.expressions.formula.FeatureType;
import dev.featwright.runtime.spi.RowReader;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The features of one entity in one period, by their full names. Immutable. */
public final class FactValues {

    private static final int MOST_PRINTED = 8;

    private final Catalog catalog;

    /** NaN is NULL, a flag is 0 or 1, a date is its days since 1970, and a category is its place among the others. */
    private final double[] numbers;

    private final List<String> categories = new ArrayList<>();

    FactValues(Catalog catalog, List<FeatureType> types, RowReader in) {
        this.catalog = catalog;
        this.numbers = new double[types.size()];
        for (int feature = 0; feature < numbers.length; feature++) {
            numbers[feature] = switch (types.get(feature)) {
                case NUMBER -> in.readDoubleOrNaN();
                case FLAG, DATE -> in.skipNull() ? Double.NaN : (double) in.readLong();
                case CATEGORY -> add(in.readString());
            };
        }
    }

    private double add(@Nullable String category) {
        if (category == null) {
            return Double.NaN;
        }
        categories.add(category);
        return categories.size() - 1;
    }

    /**
     * A {@code Double}, {@code Boolean}, {@code LocalDate} or {@code String}, or null where there is no value.
     *
     * @throws IllegalArgumentException if the set has no such feature
     */
    public @Nullable Object get(String name) {
        int feature = catalog.placeOf(name);
        double number = numbers[feature];
        if (Double.isNaN(number)) {
            return null;
        }
        return switch (catalog.features().get(feature).type()) {
            case NUMBER -> number;
            case FLAG -> number != 0;
            case DATE -> LocalDate.ofEpochDay((long) number);
            case CATEGORY -> categories.get((int) number);
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FactValues that
                && catalog.equals(that.catalog)
                && Arrays.equals(numbers, that.numbers)
                && categories.equals(that.categories);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(numbers) + categories.hashCode();
    }

    /** The first few, since there may be thousands. */
    @Override
    public String toString() {
        String rest = numbers.length > MOST_PRINTED ? ", and " + (numbers.length - MOST_PRINTED) + " more" : "";
        return catalog.features().stream()
                .limit(MOST_PRINTED)
                .map(feature -> feature.name() + "=" + get(feature.name()))
                .collect(Collectors.joining(", ", "{", rest + "}"));
    }
}
