package dev.featwright.runtime.facts;

import dev.featwright.expressions.catalog.Catalog;
import dev.featwright.expressions.formula.Direction;
import dev.featwright.expressions.internal.pass.FactPass;
import dev.featwright.expressions.internal.pass.Facts;
import dev.featwright.expressions.internal.pass.Horizon;
import dev.featwright.expressions.spec.FactSetSpec;
import dev.featwright.expressions.spec.MeasureKind;
import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.spi.Aggregation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the Java pass from a batch of facts to a batch of stored rows. */
final class BatchPass implements Aggregation.Pass {

    private static final long ODD = 0x9E3779B97F4A7C15L;

    private final Catalog catalog;
    private final Horizon horizon;
    private final FactPass pass;
    private final Facts entity;

    /** Where the time of a fact is, and the period of a stored row. */
    private final int time;

    private final int[] measures;
    private final boolean[] identifies;
    private final int[] categories;
    private double[] numbers = {};
    private @Nullable Object[] texts = {};

    BatchPass(Catalog catalog, FeatureSetDefinition<?, ?, ?> facts, Horizon horizon) {
        FactSetSpec spec = catalog.spec();
        List<String> values = facts.features().names();
        this.catalog = catalog;
        this.horizon = horizon;
        this.pass = new FactPass(catalog);
        this.entity = new Facts(spec);
        this.time = facts.key().size();
        int first = time + 1;
        this.measures = spec.measures().stream()
                .mapToInt(measure -> first + values.indexOf(measure.field().name()))
                .toArray();
        this.categories = spec.categories().stream()
                .mapToInt(field -> first + values.indexOf(field.name()))
                .toArray();
        this.identifies = new boolean[measures.length];
        for (int measure = 0; measure < measures.length; measure++) {
            identifies[measure] = spec.measures().get(measure).kind() == MeasureKind.IDENTIFIER;
        }
    }

    /** Only a dense set looks past an entity's own facts, and only labels ask which periods have ended. */
    @Override
    public long context() {
        FactSetSpec spec = catalog.spec();
        long newest = spec.dense() ? horizon.newest() : 0;
        long ended = spec.directions().contains(Direction.FORWARD) ? horizon.lastEnded() : 0;
        return newest * ODD + ended;
    }

    @Override
    public void addRows(Batch facts, int start, int end, Batch out) {
        entity.clear();
        for (int row = start; row < end; row++) {
            addFact(facts, row);
        }
        int rows = pass.load(entity, horizon);
        int first = out.size();
        for (int row = 0; row < rows; row++) {
            out.vector(time).setLong(out.addRow(), pass.periodStart(row));
        }
        if (numbers.length < rows) {
            numbers = new double[rows];
            texts = new Object[rows];
        }
        for (int feature = 0; feature < catalog.features().size(); feature++) {
            copy(feature, out.vector(time + 1 + feature), first, rows);
        }
    }

    private void addFact(Batch facts, int row) {
        entity.add(facts.vector(time).getLong(row));
        for (int measure = 0; measure < measures.length; measure++) {
            Vector values = facts.vector(measures[measure]);
            if (!values.isNull(row)) {
                setMeasure(measure, values, row);
            }
        }
        for (int category = 0; category < categories.length; category++) {
            Vector values = facts.vector(categories[category]);
            if (!values.isNull(row)) {
                entity.category(category, (String) values.getObject(row));
            }
        }
    }

    private void setMeasure(int measure, Vector values, int row) {
        if (values.type() == ValueType.TEXT) {
            entity.identifier(measure, (String) values.getObject(row));
        } else if (identifies[measure]) {
            entity.identifier(measure, values.getLong(row));
        } else {
            entity.measure(
                    measure, values.type() == ValueType.DOUBLE ? values.getDouble(row) : (double) values.getLong(row));
        }
    }

    private void copy(int feature, Vector to, int first, int rows) {
        if (to.type() == ValueType.TEXT) {
            pass.read(feature, texts, 0);
            for (int row = 0; row < rows; row++) {
                Object text = texts[row];
                if (text != null) {
                    to.setObject(first + row, text);
                }
            }
            return;
        }
        pass.read(feature, numbers, 0);
        if (to.type() == ValueType.DOUBLE) {
            to.setDoubles(first, numbers, rows);
            return;
        }
        for (int row = 0; row < rows; row++) {
            if (!Double.isNaN(numbers[row])) {
                to.setLong(first + row, (long) numbers[row]);
            }
        }
    }
}
