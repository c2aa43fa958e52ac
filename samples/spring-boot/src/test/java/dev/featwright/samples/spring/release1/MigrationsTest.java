package dev.featwright.samples.spring.release1;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.runtime.Dialect;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class MigrationsTest {

    private static final Path MIGRATIONS = Path.of("src/main/resources/db/migration");

    @Test
    void theFirstMigrationOfTheFeaturesIsWhatTheDefinitionGave() {
        String postgresql = OrderFeatureSet.DEFINITION.ddl(Dialect.POSTGRESQL);
        String sqlite = OrderFeatureSet.DEFINITION.ddl(Dialect.SQLITE);

        assertThat(MIGRATIONS.resolve("postgresql/V2__order_features.sql")).hasContent(postgresql);
        assertThat(MIGRATIONS.resolve("sqlite/V2__order_features.sql")).hasContent(sqlite);
    }
}
