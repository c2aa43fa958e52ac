package dev.featwright.cli.internal.place;

import dev.featwright.redis.Redis;
import dev.featwright.redis.RedisTarget;
import dev.featwright.runtime.Target;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Loaded only when Redis is written, as its artifact is optional. */
public final class RedisTargets {

    private RedisTargets() {}

    /** Hands what closes its connections to {@code atEnd}. */
    public static Target at(String url, @Nullable Duration maxAge, Consumer<Runnable> atEnd) {
        RedisTarget target =
                maxAge == null ? Redis.target(url) : Redis.target(url).maxAge(maxAge);
        atEnd.accept(target::close);
        return target;
    }
}
