package dev.featwright.runtime;

import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;

class TrainingSetTest {

    @Test
    void namesTheArtifactThatIsMissing() {
        assertThatIllegalStateException()
                .isThrownBy(() -> TrainingSet.on(Jdbi.create("jdbc:sqlite::memory:")))
                .withMessageContaining("dev.featwright:featwright-training");
    }
}
