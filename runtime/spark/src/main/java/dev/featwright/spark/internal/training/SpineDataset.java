package dev.featwright.spark.internal.training;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.collate;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.udf;
import static org.apache.spark.sql.functions.unix_date;
import static org.apache.spark.sql.functions.unix_micros;
import static org.apache.spark.sql.types.DataTypes.LongType;
import static org.apache.spark.sql.types.DataTypes.StringType;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.value.Conversions;
import dev.featwright.runtime.internal.value.Micros;
import dev.featwright.spark.internal.rows.SparkCells;
import dev.featwright.spark.internal.rows.SparkTypes;
import dev.featwright.training.internal.AsOf;
import dev.featwright.training.internal.Choice;
import dev.featwright.training.internal.Refusals;
import dev.featwright.training.internal.SpineColumns;
import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructField;
import org.jspecify.annotations.Nullable;

/** A spine under plain names. Its keys and its time are read in ways that no setting of the session changes. */
final class SpineDataset {
    private final Dataset<?> spine;
    private final StructField[] fields;
    private final Schema found;
    private final SpineColumns columns;

    SpineDataset(Dataset<?> spine, String timeColumn, List<Choice> choices) {
        this.spine = spine;
        this.fields = spine.schema().fields();
        this.found = new Schema(Stream.of(fields).map(SpineDataset::describe).toList());
        this.columns = new SpineColumns(found.names(), timeColumn, choices);
        ValueType time = found.column(columns.time()).type();
        Refusals.refuseIf(
                choices.stream().anyMatch(choice -> choice.asOf().dated().isPresent())
                        && !time.isDated()
                        && !time.isWhole(),
                "The spine's time " + typed(columns.time()) + ". Cast it to a date, a timestamp or an integer.");
        ValueType settled = columns.settle(found).column(columns.time()).type();
        Refusals.refuseIf(
                time.isWhole() && !settled.isWhole(),
                "The spine's time " + typed(columns.time()) + ". Convert it to a date or a timestamp.");
    }

    /** A type that no batch holds can be neither a key nor a time, and any other column is only carried along. */
    private static dev.featwright.runtime.data.Column describe(StructField field) {
        return SparkCells.of(field.dataType())
                .map(kind -> kind.column().named(field.name()))
                .orElseGet(() -> dev.featwright.runtime.data.Column.of(field.name(), ValueType.BYTES));
    }

    Dataset<Row> rows() {
        return spine.toDF(
                IntStream.range(0, fields.length).mapToObj(SpineDataset::name).toArray(String[]::new));
    }

    /** The columns of {@link #rows}, under the names that they came with. */
    List<Column> ownColumns() {
        return IntStream.range(0, fields.length)
                .mapToObj(at -> col(name(at)).as(fields[at].name(), fields[at].metadata()))
                .toList();
    }

    Probe probe(int place, ShippedChoice join) {
        Choice choice = join.get();
        List<Integer> positions = columns.keyOf(place);
        List<Column> key = IntStream.range(0, positions.size())
                .mapToObj(part -> key(positions.get(part), choice, part))
                .toList();
        if (choice.asOf().dated().isEmpty()) {
            return new Probe(key, lit(Long.MAX_VALUE), lit(Long.MIN_VALUE));
        }
        ValueType type = found.column(columns.time()).type();
        Column time = held(col(name(columns.time())), type);
        return new Probe(
                key,
                SpineDataset.<Long>call(time, LongType, at -> join.get().asOf().latest(type, at)),
                SpineDataset.<Long>call(time, LongType, at -> {
                    AsOf rules = join.get().asOf();
                    return rules.earliest(type, at, rules.latest(type, at));
                }));
    }

    private Column key(int position, Choice choice, int part) {
        dev.featwright.runtime.data.Column wanted = choice.join().set().key().column(part);
        DataType type = SparkTypes.of(wanted);
        ValueType given = found.column(position).type();
        boolean isText = type.equals(StringType);
        Refusals.refuseIf(
                !(fields[position].dataType().equals(type)
                        || (given.isWhole() && (wanted.type().isWhole() || isText))
                        || (given == ValueType.TEXT && isText)),
                "The spine's column " + typed(position) + ", but the key of "
                        + choice.join().name() + " is " + type.simpleString() + ". Cast it.");
        Column value = col(name(position));
        return comparable(isText ? collate(value.cast(StringType), "UTF8_BINARY") : value, wanted);
    }

    /** A part of a key, in a form that is equal on both sides of the join where the keys are. */
    static Column comparable(Column value, dev.featwright.runtime.data.Column key) {
        if (key.type().isWhole()) {
            return value.cast(LongType);
        } else if (key.type() == ValueType.TEXT || !SparkTypes.of(key).equals(StringType)) {
            return value;
        }
        // Spark holds it as text, and a UUID, for one, has several spellings.
        Schema schema = new Schema(List.of(key));
        return SpineDataset.<String>call(value, StringType, text -> {
            Batch cell = new Batch(schema, 1);
            Vector read = cell.vector(0);
            Conversions.put(read, cell.addRow(), text);
            return read.type() == ValueType.TIME
                    ? Long.toString(read.getLong(0))
                    : read.getObject(0).toString();
        });
    }

    /** As a batch holds it. Spark's own functions would read a local time in the session's zone. */
    private static Column held(Column time, ValueType type) {
        return switch (type) {
            case DATE -> unix_date(time).cast(LongType);
            case INSTANT -> unix_micros(time);
            case DATE_TIME -> SpineDataset.<LocalDateTime>call(time, LongType, Micros::of);
            default -> time.cast(LongType);
        };
    }

    private static <T> Column call(Column argument, DataType result, UDF1<T, Object> function) {
        UDF1<@Nullable T, @Nullable Object> skippingNull = value -> value == null ? null : function.call(value);
        return udf(skippingNull, result).apply(argument);
    }

    private String typed(int position) {
        return "\"" + fields[position].name() + "\" is "
                + fields[position].dataType().simpleString();
    }

    private static String name(int position) {
        return "spine" + position;
    }
}
