package dev.featwright.expressions.support;

import dev.featwright.expressions.catalog.Feature;
import dev.featwright.expressions.formula.FeatureType;
import dev.featwright.expressions.internal.pass.FactPass;
import dev.featwright.expressions.internal.pass.Facts;
import dev.featwright.expressions.internal.pass.Horizon;
import dev.featwright.expressions.spec.FactSetSpec;
import dev.featwright.expressions.spec.Field;
import java.time.LocalDate;
import java.time.temporal.Temporal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Feeds a scenario to the Java pass, entity by entity. */
public final class JavaRun {

    private JavaRun() {}

    public static Results of(Scenario scenario) {
        FactSetSpec spec = scenario.spec();
        long newest = scenario.facts().stream()
                .map(Fact::time)
                .mapToLong(Times::encode)
                .max()
                .orElseThrow();
        Horizon horizon = Horizon.of(
                spec.periods(),
                newest,
                scenario.completeThrough().stream().mapToLong(Times::encode).findFirst());
        FactPass pass = new FactPass(scenario.catalog());
        Facts facts = new Facts(spec);
        Results results = new Results();
        scenario.facts().stream()
                .collect(Collectors.groupingBy(Fact::key, LinkedHashMap::new, Collectors.toList()))
                .forEach((key, entity) -> {
                    facts.clear();
                    entity.forEach(fact -> add(spec, facts, fact));
                    int size = pass.load(facts, horizon);
                    List<Map<String, Object>> rows = IntStream.range(0, size)
                            .mapToObj(row -> results.row(
                                    key,
                                    Times.decode(
                                            pass.periodStart(row),
                                            spec.periods().startType())))
                            .toList();
                    for (Feature feature : scenario.catalog().features()) {
                        Object[] values = read(pass, scenario.catalog().indexOf(feature.name()), feature.type(), size);
                        IntStream.range(0, size).forEach(row -> rows.get(row).put(feature.name(), values[row]));
                    }
                });
        return results;
    }

    private static void add(FactSetSpec spec, Facts facts, Fact fact) {
        facts.add(Times.encode(fact.time()));
        for (int at = 0; at < spec.measures().size(); at++) {
            Object value = fact.get(spec.measures().get(at).field());
            if (value instanceof String text) {
                facts.identifier(at, text);
            } else if (value instanceof Long number) {
                facts.identifier(at, number);
            } else if (value instanceof Boolean flag) {
                facts.measure(at, flag ? 1 : 0);
            } else if (value instanceof Temporal date) {
                facts.measure(at, (double) Times.encode(date));
            } else if (value != null) {
                facts.measure(at, (Double) value);
            }
        }
        List<Field> categories = spec.categories();
        for (int at = 0; at < categories.size(); at++) {
            facts.category(at, (String) fact.get(categories.get(at)));
        }
    }

    private static Object[] read(FactPass pass, int feature, FeatureType type, int size) {
        Object[] values = new Object[size];
        if (type == FeatureType.CATEGORY) {
            pass.read(feature, values, 0);
            return values;
        }
        double[] numbers = new double[size];
        pass.read(feature, numbers, 0);
        for (int row = 0; row < size; row++) {
            if (!Double.isNaN(numbers[row])) {
                values[row] = switch (type) {
                    case FLAG -> numbers[row] != 0;
                    case DATE -> LocalDate.ofEpochDay((long) numbers[row]);
                    default -> numbers[row];
                };
            }
        }
        return values;
    }
}
