package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.Ddl;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.Target;
import dev.featwright.runtime.Write;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.sql.TableName;
import dev.featwright.runtime.spi.Template;
import java.util.Optional;
import java.util.OptionalLong;

/** Refuses options that do not go with each other, or with the feature set. */
final class OptionRules {

    private OptionRules() {}

    static void check(Placement placement, Options options) {
        String row = placement.rowName();
        boolean overwrites = options.write() == Write.OVERWRITE;
        boolean limited = options.limit().isPresent();
        boolean commits = options.commitEvery().isPresent();
        Fetch fetch = options.fetch();
        if (options.source().orElse(null) instanceof Origin.OnCluster origin) {
            checkCluster(placement, options, "A run on " + origin.cluster());
        }
        if (!placement.isKeyed()) {
            refuseIf(
                    options.write() == Write.UPSERT,
                    row + " has no key, so its rows cannot be matched with stored ones. "
                            + "Use write(Write.INSERT) to append, or write(Write.OVERWRITE) to replace them.");
            refuseIf(options.prune(), row + " has no key to prune by. Use write(Write.OVERWRITE).");
            refuseIf(commits, row + " has no key, so a run with commitEvery could not tell where to resume.");
            for (Target target : options.targets()) {
                refuseIf(target.isOnline(), row + " has no key by which " + target.name() + " could serve its rows.");
            }
        }
        if (placement.layout().aggregates) {
            checkFactSet(placement, options);
        } else {
            refuseIf(
                    options.completeThrough().isPresent(),
                    "completeThrough is for a @FactSet, and " + row + " is not one.");
        }
        requireEventId(placement);
        Optional<String> sourceTable = options.source()
                .flatMap(source -> source instanceof Origin.Query query
                        ? TableName.read(query.sql().text(), placement.syntax())
                        : Optional.empty())
                .map(TableName::toString);
        refuseIf(
                overwrites
                        && sourceTable
                                .filter(placement.name().toString()::equalsIgnoreCase)
                                .isPresent(),
                "Write.OVERWRITE would replace the rows of " + placement.name()
                        + ", which is the source. Name another table.");
        refuseIf(
                overwrites && limited, "Write.OVERWRITE cannot have a limit: it would delete the rows past the limit.");
        refuseIf(options.prune() && limited, "prune cannot have a limit: it needs a complete pass.");
        refuseIf(overwrites && commits, "Write.OVERWRITE cannot have commitEvery: it replaces the rows in one commit.");
        refuseIf(
                overwrites && !fetch.equals(Fetch.DELTA) && !fetch.equals(Fetch.ALL),
                "Write.OVERWRITE needs the whole source, and " + fetch + " reads only a part of it.");
        refuseIf(
                fetch.equals(Fetch.AFTER_MAX_KEY)
                        && (placement.layout().merges || !placement.sql().has(Template.WHERE_AFTER_MAX_KEY)),
                "Fetch.AFTER_MAX_KEY needs a set that does not merge, with a key of one integer, text, UUID, date or time "
                        + "column and no eventTime. " + row + " is not one, so use Fetch.DELTA.");
        if (QueryPlanner.usesWatermark(fetch)) {
            checkWatermark(placement, fetch);
        }
    }

    static void checkStream(Placement placement, boolean hasPositions) {
        String row = placement.rowName();
        refuseIf(
                placement.layout().aggregates,
                "A fact set cannot take events: the features of " + row + " need all the facts of an entity. "
                        + "Take the events into a @FeatureSet, and run the fact set on its table.");
        refuseIf(
                !hasPositions && !placement.isKeyed(),
                row + " has no key, so an event that is sent again would be stored twice. Declare one in @FeatureSet.");
        refuseIf(
                !hasPositions && placement.layout().merges && placement.events().isEmpty(),
                row + " merges and has no eventId, so an event that is sent again would be counted twice. "
                        + "Declare one in @FeatureSet.");
    }

    private static void checkCluster(Placement placement, Options options, String run) {
        Fetch fetch = options.fetch();
        refuseIf(
                placement.backend().staging().isEmpty(),
                run + " cannot write to " + placement.backend().dialect().product()
                        + ", where no other machine can stage rows while the run holds the lock. "
                        + "Use a database server, or give the rows to from(...) as a Source.");
        refuseIf(
                options.limit().isPresent(),
                run + " cannot have a limit: no machine knows how many rows the others have computed. "
                        + "Limit the source instead.");
        refuseIf(
                options.commitEvery().isPresent(),
                run + " cannot have commitEvery: the other machines find the delta in the table as it was when "
                        + "the run began. Run it on one slice of the source after another instead.");
        refuseIf(
                !fetch.equals(Fetch.DELTA) && !fetch.equals(Fetch.ALL),
                run + " cannot use " + fetch + ". Use Fetch.DELTA, on a source that leaves the older rows out.");
        refuseIf(
                options.ddl() == Ddl.NONE,
                run + " cannot use Ddl.NONE, since it creates a table to stage its rows in.");
    }

    private static void checkFactSet(Placement placement, Options options) {
        String needsAll = ": the features of " + placement.rowName() + " need all the facts of an entity.";
        Fetch fetch = options.fetch();
        refuseIf(
                options.limit().isPresent(),
                "A fact set cannot have a limit" + needsAll + " Use commitEvery for a run that may stop.");
        refuseIf(
                !fetch.equals(Fetch.DELTA) && !fetch.equals(Fetch.ALL),
                "A fact set cannot use " + fetch + needsAll + " Use Fetch.DELTA.");
        refuseIf(
                options.write() == Write.INSERT,
                "A fact set cannot use Write.INSERT, since a new fact changes stored rows. Use Write.UPSERT.");
    }

    static OptionalLong completeThrough(Placement placement, Options options) {
        try {
            return options.completeThrough().stream()
                    .mapToLong(placement.definition().aggregation().orElseThrow()::lastMomentOf)
                    .findFirst();
        } catch (IllegalArgumentException e) {
            throw new Failure(
                    Stage.PLAN, "completeThrough does not suit " + placement.rowName() + ". " + e.getMessage());
        }
    }

    static void requireEventId(Placement placement) {
        refuseIf(
                placement.layout().merges && placement.events().isEmpty(),
                placement.rowName() + " merges, and has no eventId to tell which source rows have been counted. "
                        + "Declare one in @FeatureSet, or hand the rows to dao().upsert.");
    }

    private static void checkWatermark(Placement placement, Fetch fetch) {
        Column clock = placement
                .layout()
                .clock
                .orElseThrow(() -> new Failure(
                        Stage.PLAN,
                        fetch + " needs updatedAt, eventTime, or an eventId of one integer or time, and "
                                + placement.rowName() + " has none. Declare one in @FeatureSet, or use Fetch.DELTA."));
        boolean dated = clock.type().isDated();
        boolean suits = dated
                ? fetch.lookbackTime().isPresent()
                : fetch.lookbackTime().filter(time -> !time.isZero()).isEmpty();
        refuseIf(
                !suits,
                "The watermark's column \"" + clock.name() + "\" is "
                        + (dated
                                ? "a time, so its lookback is a Duration."
                                : "an integer, so its lookback is a number."));
    }

    static void refuseIf(boolean wrong, String reason) {
        if (wrong) {
            throw new Failure(Stage.PLAN, reason);
        }
    }
}
