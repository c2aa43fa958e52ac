package dev.featwright.training;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.Join;
import dev.featwright.runtime.TrainingSet;
import dev.featwright.runtime.internal.TrainingProvider;
import dev.featwright.runtime.spi.Database;
import dev.featwright.training.internal.JoinSpec;
import dev.featwright.training.internal.TrainingJob;

/** The service that the runtime finds on the class path. Applications start at {@link TrainingSet}. */
public final class TrainingSets implements TrainingProvider {

    @Override
    public TrainingSet on(Database database) {
        return TrainingJob.on(database.connector());
    }

    @Override
    public Join join(FeatureSetDefinition<?, ?, ?> set, boolean labels) {
        return JoinSpec.of(set, labels);
    }
}
