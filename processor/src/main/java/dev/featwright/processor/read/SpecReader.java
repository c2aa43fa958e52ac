package dev.featwright.processor.read;

import dev.featwright.FactSet;
import dev.featwright.expressions.formula.Aggregate;
import dev.featwright.expressions.formula.Direction;
import dev.featwright.expressions.formula.Operator;
import dev.featwright.expressions.spec.FactSetSpec;
import dev.featwright.expressions.spec.Field;
import dev.featwright.expressions.spec.Key;
import dev.featwright.expressions.spec.Measure;
import dev.featwright.expressions.spec.MeasureKind;
import dev.featwright.expressions.spec.Pivot;
import dev.featwright.expressions.spec.Ratios;
import dev.featwright.expressions.spec.SpecBuilder;
import dev.featwright.expressions.time.Grain;
import dev.featwright.expressions.time.Periods;
import dev.featwright.expressions.time.TimeType;
import dev.featwright.processor.model.ColumnType;
import dev.featwright.processor.model.SetModel;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns a {@code @FactSet} into the declaration that the processor and the runtime both expand. */
record SpecReader(RecordReader reader, FactSet declared, Findings findings) {

    /** UTC stands in for one that is reported. */
    ZoneId zone() {
        try {
            return ZoneId.of(declared.zone());
        } catch (DateTimeException e) {
            List<String> known = ZoneId.getAvailableZoneIds().stream().sorted().toList();
            findings.add(
                    Problem.UNKNOWN_ZONE,
                    reader.attribute("zone"),
                    declared.zone(),
                    Names.suggest(declared.zone(), known));
            return ZoneOffset.UTC;
        }
    }

    FactSetSpec read(SetModel facts, String table, ZoneId zone, List<MarkedValue> values) {
        var time = facts.roles().eventTime().orElseThrow();
        Periods periods = new Periods(same(time.type(), TimeType.class), same(declared.grain(), Grain.class), zone);
        SpecBuilder spec = FactSetSpec.builder(facts.row().simpleName(), table, sourced(time), periods)
                .windows(declared.windows())
                .dense(declared.dense())
                .directions(allSame(declared.directions(), Direction.class).toArray(Direction[]::new))
                .marginals(declared.marginals())
                .ratios(same(declared.ratios(), Ratios.class))
                .include(declared.include())
                .exclude(declared.exclude());
        // Only the source shows whether {} was written, or is the default.
        if (reader.attribute("operators").value() != null) {
            spec.operators(allSame(declared.operators(), Operator.class).toArray(Operator[]::new));
        }
        facts.source().ifPresent(spec::source);
        facts.key().forEach(column -> spec.add(new Key(sourced(column), column.type() == ColumnType.TEXT)));
        values.forEach(value -> add(value, spec));
        return spec.build();
    }

    private static void add(MarkedValue value, SpecBuilder spec) {
        Field field = value.isComputed() ? Field.computed(value.field().column()) : sourced(value.field());
        value.member().annotation(dev.featwright.Measure.class).ifPresent(measure -> {
            MeasureKind kind = value.kind().orElseThrow();
            List<Aggregate> listed = allSame(measure.aggregates(), Aggregate.class);
            spec.add(new Measure(field, kind, listed.isEmpty() ? kind.aggregates() : listed));
        });
        if (value.isPivot()) {
            spec.add(new Pivot(field, value.categories()));
        }
        if (value.isDistribution()) {
            spec.addDistribution(field);
        }
    }

    private static Field sourced(dev.featwright.processor.model.Field component) {
        return new Field(component.column(), Optional.of(component.source()));
    }

    /** The constant of the same name in another enum. */
    private static <E extends Enum<E>> E same(Enum<?> constant, Class<E> other) {
        return Enum.valueOf(other, constant.name());
    }

    private static <E extends Enum<E>> List<E> allSame(Enum<?>[] constants, Class<E> other) {
        return Stream.of(constants).map(constant -> same(constant, other)).toList();
    }
}
