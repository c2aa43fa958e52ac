package dev.featwright.streams;

import java.time.Duration;

/** A moment on the clock that never jumps. */
final class Alarm {

    private long rings;

    Alarm(Duration wait) {
        setIn(wait);
    }

    void setIn(Duration wait) {
        rings = System.nanoTime() + wait.toNanos();
    }

    Duration left() {
        return Duration.ofNanos(Math.max(0, rings - System.nanoTime()));
    }

    boolean hasRung() {
        return left().isZero();
    }
}
