package dev.featwright.profile;

import dev.featwright.profile.internal.Report;
import dev.featwright.runtime.internal.NameList;
import java.util.List;
import java.util.Optional;

/**
 * The statistics of some rows.
 *
 * @param preview the first rows as text, with an empty cell for NULL. Long values are cut short
 */
public record TableProfile(long rows, List<ColumnProfile> columns, List<List<Optional<String>>> preview) {

    /**
     * The column of that name.
     *
     * @throws IllegalArgumentException if there is none
     */
    public ColumnProfile column(String name) {
        return columns.stream()
                .filter(column -> column.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no column \"" + name + "\". Columns: "
                        + NameList.of(columns.stream().map(ColumnProfile::name).toList()) + "."));
    }

    @Override
    public String toString() {
        return Report.of(this);
    }
}
