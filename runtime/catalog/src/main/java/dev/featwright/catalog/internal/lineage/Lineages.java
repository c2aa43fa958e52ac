package dev.featwright.catalog.internal.lineage;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.internal.bytecode.CanonicalConstructor;
import dev.featwright.runtime.internal.bytecode.EntryPoints;
import dev.featwright.runtime.internal.bytecode.Graph;
import dev.featwright.runtime.internal.bytecode.Member;
import dev.featwright.runtime.spi.Aggregation;
import dev.featwright.runtime.spi.Formula;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.objectweb.asm.tree.ClassNode;

/** Finds what each feature reads. Where that is in doubt it names too much and says so, and never too little. */
public final class Lineages {

    private final Graph graph;
    private final EntryPoints entryPoints;
    private final CanonicalConstructor constructor;
    private final List<String> components;
    private final List<String> inputs;
    private final List<Formula> formulas;
    private final Set<Member> featureMethods;

    private Lineages(FeatureSetDefinition<?, ?, ?> definition) {
        graph = new Graph(definition.rowType());
        entryPoints = new EntryPoints(graph);
        ClassNode record = graph.recordClass();
        constructor = CanonicalConstructor.of(graph, record);
        components = EntryPoints.components(record).stream()
                .map(component -> component.name)
                .toList();
        inputs = definition.inputs().names();
        formulas = definition.layout().formulas;
        featureMethods = formulas.stream()
                .filter(formula -> !components.contains(formula.method()))
                .flatMap(formula -> entryPoints.named(formula.method()).stream())
                .collect(Collectors.toSet());
    }

    /** In the order of the set's features. */
    public static List<Lineage> of(FeatureSetDefinition<?, ?, ?> definition) {
        Lineages perRow = new Lineages(definition.perRow());
        List<Lineage> computed = perRow.formulas.stream().map(perRow::computed).toList();
        return definition
                .aggregation()
                .map(aggregation -> aggregated(definition, aggregation, computed))
                .orElse(computed);
    }

    private Lineage computed(Formula formula) {
        List<Member> method = entryPoints.named(formula.method());
        RowReads all = new RowReads(graph, method, member -> false);
        Set<String> called = new RowReads(graph, method, featureMethods::contains)
                .stops.stream().map(member -> member.method().name).collect(Collectors.toSet());
        Set<String> read = new HashSet<>(all.lost ? components : all.components);
        boolean widened = read.stream().anyMatch(constructor::rewrites) && read.addAll(constructor.used());
        return new Lineage(
                IntStream.range(0, inputs.size())
                        .filter(input -> read.contains(components.get(input)))
                        .mapToObj(inputs::get)
                        .toList(),
                formulas.stream()
                        .filter(other -> called.contains(other.method()))
                        .map(other -> other.column().name())
                        .toList(),
                !all.lost && !widened);
    }

    private static List<Lineage> aggregated(
            FeatureSetDefinition<?, ?, ?> definition, Aggregation<?> aggregation, List<Lineage> computed) {
        List<String> features = definition.features().names();
        List<String> values = aggregation.facts().features().names();
        List<String> inputs = definition.inputs().names();
        String time = aggregation.facts().eventTime().map(Column::name).orElseThrow();
        return IntStream.range(0, features.size())
                .mapToObj(aggregation::origin)
                .map(origin -> {
                    List<Lineage> read = origin.values().stream()
                            .map(value -> computed.get(values.indexOf(value)))
                            .toList();
                    return new Lineage(
                            inputs.stream()
                                    .filter(input -> input.equals(time)
                                            || read.stream()
                                                    .anyMatch(value ->
                                                            value.inputs().contains(input)))
                                    .toList(),
                            origin.features().stream().map(features::get).toList(),
                            read.stream().allMatch(Lineage::exact));
                })
                .toList();
    }
}
