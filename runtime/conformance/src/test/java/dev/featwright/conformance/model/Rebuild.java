package dev.featwright.conformance.model;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The model: what a table built from nothing would hold, worked out without Featwright. */
record Rebuild(Subject subject, Version version) {
    /** So many digits that rounding them to a double is as good as rounding the true quotient. */
    private static final MathContext AMPLE = new MathContext(500);

    /** The value of each of the named features, by stored row. */
    Map<String, Map<String, String>> rows(List<Entry> source, List<String> features) {
        Map<String, Map<String, String>> rows = new TreeMap<>();
        byRow(source.stream().filter(entry -> !entry.isBadFor(version))).forEach((row, entries) -> {
            List<Entry> counted = subject.merges() ? entries : List.of(entries.get(entries.size() - 1));
            Map<String, String> cells = new TreeMap<>();
            features.forEach(feature -> cells.put(feature, Snapshot.text(value(feature, counted))));
            rows.put(row, cells);
        });
        return rows;
    }

    /** The stored rows that cannot be computed, and so keep what they held. A total only leaves its bad events out. */
    Set<String> blocked(List<Entry> source) {
        Map<String, List<Entry>> rows = byRow(source.stream());
        rows.values()
                .removeIf(entries ->
                        subject.merges() || !entries.get(entries.size() - 1).isBadFor(version));
        return rows.keySet();
    }

    private Map<String, List<Entry>> byRow(Stream<Entry> entries) {
        return entries.sorted(subject.order())
                .collect(Collectors.groupingBy(subject::rowOf, TreeMap::new, Collectors.toList()));
    }

    private Object value(String feature, List<Entry> entries) {
        long amount = entries.stream().mapToLong(Entry::amount).sum();
        List<Double> weights =
                entries.stream().map(Entry::weight).filter(Objects::nonNull).toList();
        List<BigDecimal> prices =
                entries.stream().map(Entry::price).filter(Objects::nonNull).toList();
        Optional<BigDecimal> weight = weights.stream().map(BigDecimal::new).reduce(BigDecimal::add);
        Optional<BigDecimal> price = prices.stream().reduce(BigDecimal::add);
        Optional<?> value = switch (feature) {
            case "score" -> Optional.of(version == Version.CHANGED ? 3 * amount : amount);
            case "extra" -> Optional.of(amount + 1);
            case "id" -> Optional.of(entries.get(0).id());
            case "weight", "first_weight" -> weights.stream().findFirst();
            case "total_weight" -> weight.map(BigDecimal::doubleValue);
            case "mean_weight" ->
                weight.map(sum ->
                        sum.divide(BigDecimal.valueOf(weights.size()), AMPLE).doubleValue());
            case "least_weight" -> weights.stream().min(Comparator.naturalOrder());
            case "total_price" -> price;
            case "mean_price" ->
                price.map(sum -> sum.divide(BigDecimal.valueOf(prices.size()), 9, RoundingMode.HALF_EVEN));
            case "most_price" -> prices.stream().max(Comparator.naturalOrder());
            case "last_price" -> prices.stream().reduce((earlier, later) -> later);
            default -> throw new IllegalArgumentException(feature);
        };
        return value.orElse(null);
    }
}
