package dev.featwright.redis;

import dev.featwright.redis.internal.link.Link;
import dev.featwright.redis.internal.link.RedisUrl;
import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.TransferException;

/**
 * Publishes each key's latest features to Redis, and reads them back. A URL is
 * {@code redis[s]://[user:password@]host[:port][/database][?options]}, of a server or of any node of a cluster. The options
 * are {@code namespace}, {@code ca} and {@code timeout}. Nothing connects until it is used. A URL that cannot be read is a
 * {@link TransferException}.
 */
public final class Redis {

    /** The environment variable with the default URL. */
    public static final String URL_VARIABLE = "FEATWRIGHT_REDIS_URL";

    private Redis() {}

    /** For {@code pipeline.to(...)}. One target may serve several tables. */
    public static RedisTarget target(String url) {
        return new RedisTarget(new Link(RedisUrl.parse(url)), 0);
    }

    /** The same at the URL in {@value #URL_VARIABLE}. */
    public static RedisTarget target() {
        return target(defaultUrl());
    }

    /** Reads what a target has published for the set's declared table. */
    public static <F, K> RedisReader<F, K> reader(String url, FeatureSetDefinition<?, F, K> definition) {
        if (definition.key().size() == 0) {
            throw new IllegalArgumentException(definition.rowType().getSimpleName() + " has no key to look up.");
        }
        return new RedisReader<>(new Link(RedisUrl.parse(url)), definition.onlineView(), definition.table());
    }

    /** The same at the URL in {@value #URL_VARIABLE}. */
    public static <F, K> RedisReader<F, K> reader(FeatureSetDefinition<?, F, K> definition) {
        return reader(defaultUrl(), definition);
    }

    private static String defaultUrl() {
        String url = System.getenv(URL_VARIABLE);
        if (url == null || url.isBlank()) {
            throw new TransferException("No URL of Redis is given, and " + URL_VARIABLE + " is not set.");
        }
        return url;
    }
}
