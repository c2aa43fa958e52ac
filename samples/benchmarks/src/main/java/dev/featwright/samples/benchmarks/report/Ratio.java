package dev.featwright.samples.benchmarks.report;

import dev.featwright.samples.benchmarks.runs.Scenario;
import dev.featwright.testservers.Engine;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The JDBC upsert's time over Featwright's, for one run. */
public record Ratio(Engine engine, String shape, Scenario run, double value) {

    /** Groups in the order of their first ratio. */
    static <K> Map<K, List<Ratio>> grouped(List<Ratio> ratios, Function<Ratio, K> key) {
        return ratios.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }

    static List<Scenario> runs(List<Ratio> ratios) {
        return ratios.stream().map(Ratio::run).distinct().sorted().toList();
    }
}
