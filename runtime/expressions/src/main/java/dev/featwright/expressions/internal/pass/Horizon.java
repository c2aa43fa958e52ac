package dev.featwright.expressions.internal.pass;

import dev.featwright.expressions.time.Periods;
import java.util.OptionalLong;

/**
 * What one entity's facts cannot tell: how far the whole source goes. Only dense sets use it.
 *
 * @param newest the number of the newest period in the source
 * @param lastEnded the number of the last period that has ended
 */
public record Horizon(long newest, long lastEnded) {

    /**
     * A period has ended once the source holds a later one, or it is known to be complete.
     *
     * @param newestTime the greatest time in the source
     * @param completeThrough a time up to and including which the source holds all facts
     */
    public static Horizon of(Periods periods, long newestTime, OptionalLong completeThrough) {
        long newest = periods.of(newestTime);
        return new Horizon(
                newest,
                completeThrough.stream().map(periods::lastCompleteThrough).reduce(newest - 1, Math::max));
    }
}
