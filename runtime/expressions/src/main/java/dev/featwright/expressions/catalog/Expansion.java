package dev.featwright.expressions.catalog;

import static java.util.stream.Collectors.joining;

import dev.featwright.expressions.catalog.Problem.Kind;
import dev.featwright.expressions.spec.FactSetSpec;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The catalogue of a declaration, or else its problems. */
public record Expansion(Optional<Catalog> catalog, List<Problem> problems) {

    public static final int MOST_FEATURES = 50_000;

    /** Patterns must be tried on every name, so they cannot save a set that is larger than this. */
    private static final int MOST_BEFORE_PATTERNS = 500_000;

    public Expansion {
        problems = List.copyOf(problems);
    }

    public static Expansion of(FactSetSpec spec) {
        Census census = new Census(spec);
        List<Problem> problems = new ArrayList<>(SpecChecks.of(spec, census.seriesTypes()));
        problems.addAll(NameChecks.ofFields(spec));
        boolean patterns = spec.narrowing().hasPatterns();
        int limit = patterns ? MOST_BEFORE_PATTERNS : MOST_FEATURES;
        if (census.total().compareTo(BigInteger.valueOf(limit)) > 0) {
            problems.add(tooMany(spec, census.total(), patterns ? " before its patterns" : "", limit, census));
        }
        return problems.isEmpty() ? select(spec, census) : failed(problems);
    }

    /**
     * For a declaration that the compiler has passed.
     *
     * @throws IllegalArgumentException with every problem's message, if there is one
     */
    public Catalog orElseThrow() {
        return catalog.orElseThrow(() -> new IllegalArgumentException(
                problems.stream().map(Problem::message).collect(joining("\n"))));
    }

    private static Expansion select(FactSetSpec spec, Census census) {
        Selection selection = new Selection(spec, MOST_FEATURES);
        List<Problem> problems = new ArrayList<>(selection.idlePatterns());
        if (selection.count() > MOST_FEATURES) {
            problems.add(
                    tooMany(spec, BigInteger.valueOf(selection.count()), " after its patterns", MOST_FEATURES, census));
        } else if (selection.count() == 0 && problems.isEmpty()) {
            problems.add(Kind.NO_FEATURES.at("exclude", spec.name()));
        }
        NameChecks.ofFeatures(spec, selection.features()).ifPresent(problems::add);
        if (!problems.isEmpty()) {
            return failed(problems);
        }
        List<Feature> features = selection.features();
        return new Expansion(Optional.of(new Catalog(spec, features, Layout.tablesOf(features))), List.of());
    }

    private static Problem tooMany(FactSetSpec spec, BigInteger count, String when, int limit, Census census) {
        return Kind.TOO_MANY_FEATURES.at("measures", spec.name(), count, when, limit, census.arithmetic());
    }

    private static Expansion failed(List<Problem> problems) {
        return new Expansion(Optional.empty(), problems);
    }
}
