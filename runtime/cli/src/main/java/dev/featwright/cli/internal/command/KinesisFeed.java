package dev.featwright.cli.internal.command;

import dev.featwright.kinesis.Kinesis;
import java.util.Optional;

/** Loaded only when Kinesis is read, as its artifact is optional. */
final class KinesisFeed {

    private KinesisFeed() {}

    static Feed of(String name, BrokerOptions options) {
        Kinesis stream =
                Kinesis.stream(name).allowLoss(options.allowLoss).allowMixedAggregates(options.allowMixedAggregates);
        stream = options.startAt == null ? stream : stream.startAt(options.startAt);
        return new Feed(options.named == null ? stream : stream.named(options.named), Optional.empty());
    }
}
