package dev.featwright.parquet.internal.read;

import dev.featwright.files.internal.select.DataFile;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.ColumnNames;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The columns that can be read from every one of some files, from their footers alone. */
public final class Description {

    private static final int LONG_DIGITS = 19;

    /** Where files disagree, a later type of one of these holds the earlier ones. */
    private static final List<List<ValueType>> LADDERS = List.of(
            List.of(ValueType.BYTE, ValueType.SHORT, ValueType.INT, ValueType.LONG),
            List.of(ValueType.DATE, ValueType.DATE_TIME, ValueType.INSTANT),
            List.of(ValueType.FLOAT_ARRAY, ValueType.DOUBLE_ARRAY));

    private Description() {}

    /** @param type empty while no file has had a value to tell by */
    private record Found(String name, Optional<Column> type) {

        Found and(Field field) {
            return new Found(
                    name, Stream.concat(type.stream(), field.column().stream()).reduce(Description::holdingBoth));
        }

        Column column() {
            Column known = type.orElse(Column.of(name, ValueType.TEXT));
            return known.type() == ValueType.DECIMAL
                    ? Column.decimal(name, known.precision(), known.scale())
                    : Column.of(name, known.type());
        }
    }

    public static Schema of(List<DataFile> files) {
        List<Found> common = fields(files.get(0)).stream()
                .map(field -> new Found(field.name(), field.column()))
                .toList();
        for (DataFile file : files.subList(1, files.size())) {
            common = alsoIn(fields(file), common);
        }
        return new Schema(common.stream().map(Found::column).toList());
    }

    private static List<Found> alsoIn(List<Field> fields, List<Found> common) {
        List<String> names = fields.stream().map(Field::name).toList();
        List<Found> kept = new ArrayList<>();
        for (int at = 0; at < common.size(); at++) {
            Found found = common.get(at);
            // Most folders have one schema, and a search for each of many columns in each of many files would show.
            boolean inPlace = at < names.size() && names.get(at).equals(found.name);
            List<Integer> alike = inPlace ? List.of(at) : ColumnNames.find(found.name, names);
            if (alike.size() == 1) {
                kept.add(found.and(fields.get(alike.get(0))));
            }
        }
        return kept;
    }

    private static List<Field> fields(DataFile file) {
        try (ParquetFile parquet = ParquetFile.open(file)) {
            Set<String> names = new HashSet<>();
            for (Field field : parquet.fields()) {
                if (!names.add(field.name())) {
                    throw new TransferException(
                            file + " has more than one column " + field.name() + ". Write it with distinct names.");
                }
            }
            return parquet.fields().stream()
                    .filter(field -> !(field instanceof Field.Collection))
                    .toList();
        }
    }

    private static Column holdingBoth(Column one, Column other) {
        List<ValueType> types = List.of(one.type(), other.type());
        if (types.contains(ValueType.DECIMAL) && types.stream().allMatch(Description::isExact)) {
            int scale = Math.max(one.scale(), other.scale());
            return Column.decimal(one.name(), Math.max(wholeDigits(one), wholeDigits(other)) + scale, scale);
        }
        if (one.type() == other.type()) {
            return one;
        }
        for (List<ValueType> ladder : LADDERS) {
            if (ladder.containsAll(types)) {
                return ladder.indexOf(one.type()) > ladder.indexOf(other.type()) ? one : other;
            }
        }
        boolean numbers = types.stream().allMatch(type -> isExact(type) || type.storage() == ValueType.Storage.DOUBLES);
        return Column.of(one.name(), numbers ? ValueType.DOUBLE : ValueType.TEXT);
    }

    private static boolean isExact(ValueType type) {
        return type.isWhole() || type == ValueType.DECIMAL;
    }

    private static int wholeDigits(Column column) {
        return column.type() == ValueType.DECIMAL ? column.precision() - column.scale() : LONG_DIGITS;
    }
}
