package dev.featwright.cli.shop;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import java.io.File;
import java.util.concurrent.locks.LockSupport;

/** At the row that a property names, it makes the folder "stalled" and waits for an interrupt or the file "go". */
@FeatureSet(key = "id")
public record Stalling(long id, int amount) {

    private static final long STALL_AT = Long.getLong("stall.at", -1);

    @Feature
    int doubled() {
        while (id == STALL_AT && !Thread.currentThread().isInterrupted() && !new File("go").exists()) {
            new File("stalled").mkdir();
            LockSupport.parkNanos(20_000_000);
        }
        return 2 * amount;
    }
}
