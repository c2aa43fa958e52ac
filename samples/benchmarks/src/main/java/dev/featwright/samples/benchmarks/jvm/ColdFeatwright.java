package dev.featwright.samples.benchmarks.jvm;

import dev.featwright.samples.benchmarks.runs.FeatwrightContender;
import dev.featwright.samples.benchmarks.shape.OrderFeatureSet;
import org.jdbi.v3.core.Jdbi;

/** The least program that runs Featwright on the orders. It prints the time at which it was done. */
final class ColdFeatwright {

    private ColdFeatwright() {}

    public static void main(String[] args) {
        OrderFeatureSet.on(Jdbi.create(System.getenv(ChildJvm.URL_VARIABLE)))
                .into(FeatwrightContender.TABLE)
                .run();
        System.out.println(System.currentTimeMillis());
    }
}
