package dev.featwright.runtime.internal.row;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.value.UnfitValue;
import dev.featwright.runtime.spi.RowReader;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes the user's records from the rows of a batch. */
public final class Decoder {

    private Decoder() {}

    /** Where the key's columns are among the inputs. */
    public static List<Integer> keyInputs(FeatureSetDefinition<?, ?, ?> definition) {
        List<String> inputs = definition.inputs().names();
        return definition.key().names().stream().map(inputs::indexOf).toList();
    }

    /** Names a source row in a message. */
    public static String identify(FeatureSetDefinition<?, ?, ?> definition, Batch source, int row) {
        return BadRow.identify(source, row, keyInputs(definition));
    }

    public static <R> IntFunction<R> rows(FeatureSetDefinition<R, ?, ?> definition, Batch source) {
        RowReader in = new RowReader(source);
        return row -> {
            Batch.Fault fault = source.fault(row);
            if (fault == null) {
                try {
                    return definition.codec().readRow(in.at(row));
                } catch (UnfitValue e) {
                    boolean inKey = keyInputs(definition).contains(in.lastColumn());
                    fault = fault(
                            source,
                            row,
                            in,
                            e,
                            inKey
                                    ? "a key cannot be NULL"
                                    : "NULL does not fit a primitive. Use a boxed type or an Optional, or COALESCE in the query");
                } catch (RuntimeException e) {
                    String reason = "making the " + definition.rowType().getSimpleName() + " threw " + e;
                    throw new BadRow(Stage.FETCH, identify(definition, source, row), reason, e);
                }
            }
            String column = source.schema().column(fault.column()).source();
            throw new BadRow(
                    Stage.FETCH,
                    identify(definition, source, row),
                    "source column \"" + column + "\": " + fault.reason(),
                    null);
        };
    }

    public static <F> IntFunction<F> features(FeatureSetDefinition<?, F, ?> definition, Batch stored) {
        RowReader in = new RowReader(stored);
        return row -> {
            Batch.Fault fault = stored.fault(row);
            if (fault == null) {
                try {
                    return definition.codec().readFeatures(in.at(row));
                } catch (UnfitValue e) {
                    fault = fault(
                            stored,
                            row,
                            in,
                            e,
                            "it is not filled yet, and a primitive cannot be null. Run the pipeline with Fetch.ALL");
                } catch (RuntimeException e) {
                    throw badStoredRow(definition, stored, row, in.lastColumn(), "making its record threw " + e, e);
                }
            }
            throw badStoredRow(definition, stored, row, fault.column(), fault.reason(), null);
        };
    }

    private static Batch.Fault fault(Batch batch, int row, RowReader in, UnfitValue unfit, String whenNull) {
        boolean isNull = batch.vector(in.lastColumn()).isNull(row);
        return new Batch.Fault(in.lastColumn(), isNull ? whenNull : String.valueOf(unfit.getMessage()));
    }

    private static BadRow badStoredRow(
            FeatureSetDefinition<?, ?, ?> definition,
            Batch stored,
            int row,
            int column,
            String reason,
            @Nullable Throwable cause) {
        List<Integer> key = IntStream.range(0, definition.key().size()).boxed().toList();
        return new BadRow(
                Stage.FETCH,
                BadRow.identify(stored, row, key),
                "stored column \"" + stored.schema().column(column).name() + "\": " + reason,
                cause);
    }
}
