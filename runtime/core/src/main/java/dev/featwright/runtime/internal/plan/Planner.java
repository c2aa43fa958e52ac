package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.Write;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.db.Reader;
import java.util.List;
import java.util.stream.Stream;

/** Decides what a run does. */
public final class Planner {

    private Planner() {}

    /** The steps of {@code run()}. */
    public static List<Step> run(Target target, Options options, TableState state, Reader.DescribedSource source) {
        requireCompatible(target, options);
        Step.Read read = FetchPlanner.plan(target, options, state, source, false);
        return steps(SchemaPlanner.plan(target, options.ddl(), state), read, store(options));
    }

    /** The steps that store rows which the caller has computed. */
    public static List<Step> store(Target target, Options options, TableState state) {
        return steps(SchemaPlanner.plan(target, options.ddl(), state), store(options));
    }

    /** Features whose column is about to be added beside rows that will lack it. */
    public static List<String> changedFeatures(List<Step> steps, TableState state) {
        return ofType(Step.Alter.class, steps).stream()
                .filter(alter -> state.hasRows() && alter.addition() == Step.Alter.Addition.COLUMN)
                .map(Step.Alter::name)
                .toList();
    }

    public static <S extends Step> List<S> ofType(Class<S> type, List<Step> steps) {
        return steps.stream().filter(type::isInstance).map(type::cast).toList();
    }

    private static List<Step> steps(List<Step> first, Step... rest) {
        return Stream.concat(first.stream(), Stream.of(rest)).toList();
    }

    private static Step.Store store(Options options) {
        return new Step.Store(options.write(), options.write() == Write.OVERWRITE && !options.allowEmptySource());
    }

    private static void requireCompatible(Target target, Options options) {
        if (target.keyWidth() == 0 && options.write() == Write.UPSERT) {
            throw new Failure(
                    Stage.PLAN,
                    target.rowName() + " has no key, so its rows cannot be matched with stored ones. "
                            + "Use write(Write.INSERT) to append, or write(Write.OVERWRITE) to replace them.");
        }
        if (options.write() == Write.OVERWRITE && options.limit().isPresent()) {
            throw new Failure(
                    Stage.PLAN, "Write.OVERWRITE cannot have a limit: it would delete the rows past the limit.");
        }
        if (options.write() == Write.OVERWRITE && options.fetch().equals(Fetch.AFTER_MAX_KEY)) {
            throw new Failure(
                    Stage.PLAN,
                    "Write.OVERWRITE needs the whole source, and " + options.fetch() + " reads only a part of it.");
        }
    }
}
