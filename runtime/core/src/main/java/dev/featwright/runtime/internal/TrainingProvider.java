package dev.featwright.runtime.internal;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.Join;
import dev.featwright.runtime.TrainingSet;
import dev.featwright.runtime.spi.Database;
import java.util.ServiceLoader;

/** What the optional part for training sets gives to their public types, which are in the runtime's own package. */
public interface TrainingProvider {

    static TrainingProvider installed() {
        return ServiceLoader.load(TrainingProvider.class, TrainingProvider.class.getClassLoader())
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(
                        "Training sets need the artifact dev.featwright:featwright-training on the class path."));
    }

    TrainingSet on(Database database);

    Join join(FeatureSetDefinition<?, ?, ?> set, boolean labels);
}
