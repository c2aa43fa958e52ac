package dev.featwright.spark.internal.rows;

import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import java.util.UUID;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** The Spark type of each column. What Spark cannot hold exactly is text, which a record reads back as it was. */
public final class SparkTypes {

    private SparkTypes() {}

    public static StructType of(Schema schema) {
        return DataTypes.createStructType(
                schema.columns().stream().map(SparkTypes::field).toList());
    }

    public static DataType of(Column column) {
        return switch (column.type()) {
            case BOOLEAN -> DataTypes.BooleanType;
            case BYTE -> DataTypes.ByteType;
            case SHORT -> DataTypes.ShortType;
            case INT -> DataTypes.IntegerType;
            case LONG -> DataTypes.LongType;
            case FLOAT -> DataTypes.FloatType;
            case DOUBLE -> DataTypes.DoubleType;
            // Spark's own time of day is off by default, and Delta has none.
            case TEXT, UUID, TIME -> DataTypes.StringType;
            case DECIMAL ->
                isDecimal(column)
                        ? DataTypes.createDecimalType(column.precision(), column.scale())
                        : DataTypes.StringType;
            case BYTES -> DataTypes.BinaryType;
            case DATE -> DataTypes.DateType;
            case DATE_TIME -> DataTypes.TimestampNTZType;
            case INSTANT -> DataTypes.TimestampType;
            case DURATION -> DataTypes.createDayTimeIntervalType();
            case FLOAT_ARRAY -> DataTypes.createArrayType(DataTypes.FloatType);
            case DOUBLE_ARRAY -> DataTypes.createArrayType(DataTypes.DoubleType);
        };
    }

    /** Whether Spark's decimal holds a decimal column. One with a precision of 0 declares no size. */
    static boolean isDecimal(Column column) {
        return column.precision() > 0 && column.precision() <= DecimalType.MAX_PRECISION();
    }

    private static StructField field(Column column) {
        StructField field = DataTypes.createStructField(column.name(), of(column), true);
        return column.description().isEmpty() ? field : field.withComment(column.description());
    }
}
