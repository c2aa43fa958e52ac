package dev.featwright.runtime.internal.row;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.value.UnfitValue;
import dev.featwright.runtime.spi.RowReader;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the user's records from the rows of a batch. */
public final class Decoder {

    private static final String NULL_PRIMITIVE =
            "NULL does not fit a primitive. Give it a value in the source, or use a boxed type or an Optional";

    private static final String NOT_FILLED = "it is not filled yet for this row, and a primitive cannot be null. "
            + "A run fills it, unless it defers or accepts the change or the source has lost the row. "
            + "To read null meanwhile, as in a rolling deployment, give the feature a boxed type";

    private Decoder() {}

    /** Names a source row in a message. */
    public static String identify(Layout layout, Batch source, int row) {
        List<Integer> columns = Stream.concat(layout.identityInputs.stream(), layout.eventInputs.stream())
                .distinct()
                .toList();
        return BadRow.identify(source, row, columns);
    }

    public static <R> IntFunction<R> rows(FeatureSetDefinition<R, ?, ?> definition, Batch source) {
        Layout layout = definition.layout();
        RowReader in = new RowReader(source, RowReader.Gaps.NONE);
        return row -> {
            Batch.Fault fault = source.fault(row);
            if (fault == null) {
                try {
                    return definition.codec().readRow(in.at(row));
                } catch (UnfitValue e) {
                    boolean identifies =
                            layout.headInputs.contains(in.lastColumn()) || layout.eventInputs.contains(in.lastColumn());
                    fault = fault(source, row, in, e, identifies ? "it cannot be NULL" : NULL_PRIMITIVE);
                } catch (RuntimeException e) {
                    String reason = "making the " + definition.rowType().getSimpleName() + " threw " + e;
                    throw new BadRow(Stage.FETCH, identify(layout, source, row), reason, e);
                }
            }
            if (fault.isOfWholeRow()) {
                throw new BadRow(Stage.FETCH, "", fault.reason(), null);
            }
            String column = source.schema().column(fault.column()).source();
            throw new BadRow(
                    Stage.FETCH,
                    identify(layout, source, row),
                    "source column \"" + column + "\": " + fault.reason(),
                    null);
        };
    }

    /** Whether a filter takes a record, which was made from the given source row. */
    public static boolean passes(Layout layout, Predicate<Object> filter, Object value, Batch source, int row) {
        try {
            return filter.test(value);
        } catch (RuntimeException e) {
            throw new BadRow(Stage.FETCH, identify(layout, source, row), "the filter threw " + e, e);
        }
    }

    public static <F> IntFunction<F> features(
            FeatureSetDefinition<?, F, ?> definition, Batch stored, RowReader.Gaps gaps) {
        RowReader in = new RowReader(stored, gaps);
        return row -> {
            Batch.Fault fault = stored.fault(row);
            if (fault == null) {
                try {
                    return definition.codec().readFeatures(in.at(row));
                } catch (UnfitValue e) {
                    fault = fault(stored, row, in, e, NOT_FILLED);
                } catch (Failure e) {
                    throw e;
                } catch (RuntimeException e) {
                    throw badStoredRow(
                            definition.layout(), stored, row, in.lastColumn(), "making its record threw " + e, e);
                }
            }
            throw badStoredRow(definition.layout(), stored, row, fault.column(), fault.reason(), null);
        };
    }

    public static BadRow badStoredRow(
            Layout layout, Batch stored, int row, int column, String reason, @Nullable Throwable cause) {
        List<Integer> key = IntStream.range(0, layout.identity.size()).boxed().toList();
        return new BadRow(
                Stage.FETCH,
                BadRow.identify(stored, row, key),
                "stored column \"" + stored.schema().column(column).name() + "\": " + reason,
                cause);
    }

    private static Batch.Fault fault(Batch batch, int row, RowReader in, UnfitValue unfit, String whenNull) {
        boolean isNull = batch.vector(in.lastColumn()).isNull(row);
        return new Batch.Fault(in.lastColumn(), isNull ? whenNull : String.valueOf(unfit.getMessage()));
    }
}
