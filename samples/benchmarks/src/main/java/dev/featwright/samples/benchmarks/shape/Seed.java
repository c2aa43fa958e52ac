package dev.featwright.samples.benchmarks.shape;

import java.util.SplittableRandom;

/**
 * What a source row is made up from.
 *
 * @param number counts from 1
 * @param revision each revision of a row has the same key and other features
 * @param tableRows how many rows the source had at first
 */
public record Seed(int number, int revision, int tableRows) {

    SplittableRandom random() {
        return new SplittableRandom(number);
    }

    /** An amount that differs in each revision. */
    double amount() {
        return random().nextInt(200, 50_000) / 100.0 + revision;
    }

    int quantity() {
        return 1 + random().split().nextInt(12);
    }
}
