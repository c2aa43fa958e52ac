package dev.featwright.runtime.spi;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A stored row's values, compared and printed as a record's are, but with arrays taken by their content. */
public final class Components {

    private final List<String> names = new ArrayList<>();
    private final List<@Nullable Object> values = new ArrayList<>();

    /** Adds a value at the end. */
    public Components add(String name, @Nullable Object value) {
        names.add(name);
        values.add(value);
        return this;
    }

    /** Adds several, since a wide set lists them in parts. */
    public Components addAll(Components more) {
        names.addAll(more.names);
        values.addAll(more.values);
        return this;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Components that && Arrays.deepEquals(values.toArray(), that.values.toArray());
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(values.toArray());
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (int i = 0; i < names.size(); i++) {
            String bracketed = Arrays.deepToString(values.subList(i, i + 1).toArray());
            text.add(names.get(i) + "=" + bracketed.substring(1, bracketed.length() - 1));
        }
        return text.toString();
    }
}
