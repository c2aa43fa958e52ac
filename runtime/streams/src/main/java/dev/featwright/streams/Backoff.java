package dev.featwright.streams;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** The pauses between attempts that fail. Each is twice as long as the last, up to a limit. */
final class Backoff {

    private final Duration first;
    private final Duration longest;
    private Duration next;

    Backoff(Duration first, Duration longest) {
        this.first = first;
        this.longest = longest;
        this.next = first;
    }

    Duration next() {
        Duration pause = next;
        next = Collections.min(List.of(pause.multipliedBy(2), longest));
        return pause;
    }

    void reset() {
        next = first;
    }
}
