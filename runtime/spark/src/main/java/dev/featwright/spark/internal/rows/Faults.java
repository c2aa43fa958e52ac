package dev.featwright.spark.internal.rows;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.catalyst.util.ArrayBasedMapData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.catalyst.util.MapData;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.unsafe.types.UTF8String;

/** Carries the cells that a reader has refused through a plan, so that their rows are filtered or quarantined as usual. */
final class Faults {

    static final String COLUMN = "_featwright_faults";

    /** From a column's {@code source} name to the reason. */
    static final DataType TYPE = DataTypes.createMapType(DataTypes.StringType, DataTypes.StringType);

    private static final String WHOLE_ROW = "";

    private Faults() {}

    static MapData of(Batch batch, int row, String place) {
        List<Batch.Fault> faults = batch.pick(new int[] {row}, 0, 1).allFaults().stream()
                .map(Map.Entry::getValue)
                .toList();
        Object[] columns = new Object[faults.size()];
        Object[] reasons = new Object[faults.size()];
        for (int at = 0; at < faults.size(); at++) {
            Batch.Fault fault = faults.get(at);
            columns[at] = UTF8String.fromString(
                    fault.isOfWholeRow()
                            ? WHOLE_ROW
                            : batch.schema().column(fault.column()).source());
            reasons[at] = UTF8String.fromString(fault.reason() + " (" + place + ")");
        }
        return new ArrayBasedMapData(new GenericArrayData(columns), new GenericArrayData(reasons));
    }

    /** Notes those of the batch's own columns. */
    static void restore(MapData faults, Batch batch, int row) {
        List<Column> columns = batch.schema().columns();
        for (int at = 0; at < faults.numElements(); at++) {
            String source = faults.keyArray().getUTF8String(at).toString();
            String reason = faults.valueArray().getUTF8String(at).toString();
            if (source.equals(WHOLE_ROW)) {
                batch.reject(row, new Batch.Fault(Batch.Fault.WHOLE_ROW, reason));
            }
            for (int column = 0; column < columns.size(); column++) {
                if (columns.get(column).source().equals(source)) {
                    batch.reject(row, new Batch.Fault(column, reason));
                }
            }
        }
    }
}
