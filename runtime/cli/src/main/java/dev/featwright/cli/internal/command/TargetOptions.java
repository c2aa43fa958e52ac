package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.OptionalPart;
import dev.featwright.cli.internal.Refusal;
import dev.featwright.cli.internal.place.Format;
import dev.featwright.cli.internal.place.RedisTargets;
import dev.featwright.runtime.Target;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The copies that follow a table. */
final class TargetOptions {

    private static final String REDIS_VARIABLE = "FEATWRIGHT_REDIS_URL";

    @Option(
            names = "--to",
            paramLabel = "TARGET",
            description =
                    "Keeps a copy of the table: a .csv or .parquet file, a Redis URL, or redis for FEATWRIGHT_REDIS_URL. May be repeated.")
    List<String> to = new ArrayList<>();

    @Option(
            names = "--append-to",
            paramLabel = "FOLDER",
            description = "A folder that gets a file of each run's changes.")
    @Nullable
    String appendTo;

    @Option(
            names = "--append-format",
            paramLabel = "FORMAT",
            description = "csv (default) or parquet, for --append-to.")
    @Nullable
    Format appendFormat;

    @Option(
            names = "--max-age",
            paramLabel = "TIME",
            description = "Redis: stops serving a row this long after its time, as in 7d.")
    @Nullable
    Duration maxAge;

    boolean anyGiven() {
        return !to.isEmpty() || appendTo != null || appendFormat != null || maxAge != null;
    }

    void applyTo(List<Setup> setups, Invocation invocation) {
        if (setups.size() > 1 && (appendTo != null || !to.stream().allMatch(TargetOptions::isRedis))) {
            throw Refusal.usage("A file holds one table, and several sets were given. Export each after the run.");
        }
        if (appendFormat != null && appendTo == null) {
            throw Refusal.usage("--append-format goes with --append-to. A file of --to has the format of its ending.");
        }
        if (maxAge != null && to.stream().noneMatch(TargetOptions::isRedis)) {
            throw Refusal.usage("--max-age goes with Redis as --to.");
        }
        Format appended = Objects.requireNonNullElse(appendFormat, Format.CSV);
        for (Setup setup : setups) {
            setup.with(appendTo, (pipeline, folder) -> pipeline.to(appended.folder(folder)));
            to.forEach(place -> setup.with(place, (pipeline, each) -> pipeline.to(target(each, invocation))));
        }
    }

    private Target target(String place, Invocation invocation) {
        if (!isRedis(place)) {
            if (Format.of(place).isEmpty()) {
                throw Refusal.usage(
                        "--to takes a file that ends in .csv or .parquet, or a URL such as redis://host:6379, not "
                                + place + ".");
            }
            return Format.file(place);
        }
        OptionalPart.REDIS.require();
        String url = place.contains(":")
                ? place
                : invocation
                        .variable(REDIS_VARIABLE)
                        .orElseThrow(() -> Refusal.usage(
                                "--to redis takes its URL from " + REDIS_VARIABLE + ", which is not set."));
        return RedisTargets.at(url, maxAge, invocation::atEnd);
    }

    private static boolean isRedis(String place) {
        return place.matches("(?is)redis|rediss?://.*");
    }
}
