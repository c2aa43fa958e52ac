package dev.featwright.spark.internal.rows;

import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.source.PartColumns;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GetStructField;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.types.StructType;
import scala.jdk.javaapi.CollectionConverters;

/** A dataset's columns as a source has them: the field of a struct is {@code address.city}. */
final class DatasetColumns {

    /** The name of any dataset in messages. Its plan could show a password. */
    private static final String NAME = "The Spark dataset";

    private final List<String> names = new ArrayList<>();
    private final List<Expression> values = new ArrayList<>();

    DatasetColumns(LogicalPlan plan) {
        CollectionConverters.asJava(plan.output()).forEach(column -> add(column.name(), column));
    }

    private void add(String name, Expression value) {
        if (value.dataType() instanceof StructType struct) {
            for (int at = 0; at < struct.size(); at++) {
                add(name + "." + struct.fields()[at].name(), new GetStructField(value, at, scala.Option.empty()));
            }
        } else {
            names.add(name);
            values.add(value);
        }
    }

    Schema describe() {
        return new Schema(IntStream.range(0, names.size())
                .boxed()
                .flatMap(at -> SparkCells.of(values.get(at).dataType()).stream()
                        .map(kind -> kind.column().named(names.get(at))))
                .toList());
    }

    /** Only a dataset of {@link SourceRows} has them. */
    Optional<Expression> faults() {
        int at = names.indexOf(Faults.COLUMN);
        return at < 0 ? Optional.empty() : Optional.of(values.get(at));
    }

    /** The value of the column that matches by name. */
    Expression find(Column wanted) {
        int at = PartColumns.position(NAME, wanted, names);
        Expression value = values.get(at);
        if (SparkCells.of(value.dataType()).isEmpty()) {
            throw new TransferException(NAME + " does not fit the record: its column \"" + names.get(at) + "\" is "
                    + value.dataType().simpleString() + ", which does not fit the type "
                    + wanted.type().javaName()
                    + ". Convert it in the dataset.");
        }
        return value;
    }
}
