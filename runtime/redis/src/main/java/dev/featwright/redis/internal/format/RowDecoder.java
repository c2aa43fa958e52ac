package dev.featwright.redis.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.value.Conversions;
import dev.featwright.runtime.internal.value.Embeddings;
import dev.featwright.runtime.spi.OnlineView;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads cells that were stored under some {@link Columns} into those of a set, which may be older or newer. Immutable. */
public final class RowDecoder {

    private static final int UNWANTED = -1;

    private final ValueType[] types;

    /** For each stored cell, its column in the set. */
    private final int[] places;

    /** For each column of the set, whether it should be served and is not stored. */
    private final boolean[] missing;

    private final List<String> lacking;

    public RowDecoder(Columns stored, OnlineView<?, ?> view) {
        List<Column> key = view.definition().key().columns();
        if (!stored.key().stream()
                .map(Column::name)
                .toList()
                .equals(view.definition().key().names())) {
            throw new IllegalArgumentException(
                    "its key is " + stored.key().stream().map(Column::name).toList() + ", so it is of another set");
        }
        IntStream.range(0, key.size()).forEach(part -> requireAlike(stored.key().get(part), key.get(part)));

        List<Column> all = view.definition().columns().columns();
        Map<String, Integer> wanted = new HashMap<>();
        view.positions().stream()
                .skip(key.size())
                .forEach(place -> wanted.put(all.get(place).name(), place));
        this.types = stored.cells().stream().map(Column::type).toArray(ValueType[]::new);
        this.places = new int[types.length];
        for (int cell = 0; cell < places.length; cell++) {
            Column column = stored.cells().get(cell);
            Integer place = wanted.remove(column.name());
            places[cell] = place == null ? UNWANTED : place;
            if (place != null) {
                requireAlike(column, all.get(place));
            }
        }
        this.missing = new boolean[all.size()];
        wanted.values().forEach(place -> missing[place] = true);
        this.lacking = wanted.keySet().stream().sorted().toList();
    }

    /** The set's features that are not among the stored columns. */
    public List<String> lacking() {
        return lacking;
    }

    private static void requireAlike(Column stored, Column wanted) {
        if (stored.type() != wanted.type()
                && !(stored.type().isWhole() && wanted.type().isWhole())) {
            throw new IllegalArgumentException("its column \"" + stored.name() + "\" has the type "
                    + stored.type().javaName() + ", not " + wanted.type().javaName());
        }
    }

    /** Fills a row of NULLs, and says for each of its columns whether it has yet to be computed. */
    public boolean[] decode(RowHeader header, ByteBuffer in, Batch rows, int row) {
        Cbor.require(header.cells() == types.length);
        boolean[] unfilled = missing.clone();
        for (int cell = 0; cell < types.length; cell++) {
            int place = places[cell];
            boolean undefined = Cbor.skip(in, Cbor.UNDEFINED);
            boolean present = !undefined && !Cbor.skip(in, Cbor.NULL);
            if (place != UNWANTED) {
                unfilled[place] = undefined;
                if (present) {
                    put(types[cell], in, rows.vector(place), row);
                }
            } else if (present) {
                Cbor.skipCell(in);
            }
        }
        Cbor.require(!in.hasRemaining());
        return unfilled;
    }

    private static void put(ValueType type, ByteBuffer in, Vector values, int row) {
        switch (type) {
            case BOOLEAN -> values.setLong(row, Cbor.getBoolean(in) ? 1 : 0);
            case BYTE, SHORT, INT, LONG -> Conversions.putLong(values, row, Cbor.getLong(in));
            case DATE, TIME, DATE_TIME, INSTANT, DURATION -> values.setLong(row, Cbor.getLong(in));
            case FLOAT, DOUBLE -> values.setDouble(row, Cbor.getDouble(in));
            case DECIMAL, UUID -> Conversions.put(values, row, text(in));
            case TEXT -> values.setObject(row, text(in));
            case BYTES -> values.setObject(row, Cbor.getString(in, Cbor.BYTES));
            case FLOAT_ARRAY, DOUBLE_ARRAY ->
                values.setObject(row, Embeddings.fromBytes(Cbor.getString(in, Cbor.BYTES), type));
        }
    }

    private static String text(ByteBuffer in) {
        return new String(Cbor.getString(in, Cbor.TEXT), UTF_8);
    }
}
