package dev.featwright.streams.internal;

import java.time.Duration;
import java.util.Comparator;

/** A moment on the clock that never jumps. */
public final class Alarm {

    public static final Comparator<Alarm> EARLIEST_FIRST = (one, other) -> Long.signum(one.rings - other.rings);

    private long rings;

    public Alarm(Duration wait) {
        setIn(wait);
    }

    public void setIn(Duration wait) {
        rings = System.nanoTime() + wait.toNanos();
    }

    public Duration left() {
        return Duration.ofNanos(Math.max(0, rings - System.nanoTime()));
    }

    public boolean hasRung() {
        return left().isZero();
    }
}
