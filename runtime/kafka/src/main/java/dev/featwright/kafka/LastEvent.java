package dev.featwright.kafka;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;

/**
 * How far a partition has come.
 *
 * @param epoch that of the leader which wrote the event. By it a broker can tell whether the event was cut off
 */
record LastEvent(long offset, Optional<Integer> epoch) {

    private static final Pattern TEXT = Pattern.compile("after (-?\\d{1,18})(?: of epoch (\\d{1,9}))?");

    /** The one that a group's offset names, or else the one before it. */
    static LastEvent before(OffsetAndMetadata next) {
        Matcher named = TEXT.matcher(next.metadata());
        return named.matches()
                ? new LastEvent(
                        Long.parseLong(named.group(1)),
                        Optional.ofNullable(named.group(2)).map(Integer::valueOf))
                : new LastEvent(next.offset() - 1, Optional.empty());
    }

    /** As a group's offset. */
    OffsetAndMetadata followedBy(long next) {
        return new OffsetAndMetadata(
                next,
                "after " + offset + epoch.map(known -> " of epoch " + known).orElse(""));
    }
}
