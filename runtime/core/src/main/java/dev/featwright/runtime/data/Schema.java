package dev.featwright.runtime.data;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;

/** The columns of a {@link Batch}, in order. */
public record Schema(List<Column> columns) implements Serializable {

    public Schema {
        columns = List.copyOf(columns);
    }

    /** The number of columns. */
    public int size() {
        return columns.size();
    }

    /** The column at a position, from 0. */
    public Column column(int index) {
        return columns.get(index);
    }

    /** Their names in the feature table. */
    public List<String> names() {
        return columns.stream().map(Column::name).toList();
    }

    /** The positions of some of these columns, which are given by name. */
    public List<Integer> positionsOf(Schema some) {
        List<String> all = names();
        return some.names().stream().map(all::indexOf).toList();
    }

    /** The columns at these positions, in that order. */
    public Schema select(List<Integer> positions) {
        return new Schema(positions.stream().map(this::column).toList());
    }

    /** These columns, and then some more. */
    public Schema followedBy(List<Column> more) {
        return new Schema(Stream.concat(columns.stream(), more.stream()).toList());
    }
}
