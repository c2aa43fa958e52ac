package dev.featwright.redis;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

final class Eventually {

    private Eventually() {}

    static void holds(BooleanSupplier condition) {
        Instant deadline = Instant.now().plusSeconds(60);
        while (!condition.getAsBoolean()) {
            assertThat(Instant.now()).as("the time to wait").isBefore(deadline);
            LockSupport.parkNanos(20_000_000);
        }
    }
}
