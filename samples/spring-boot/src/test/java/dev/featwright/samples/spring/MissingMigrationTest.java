package dev.featwright.samples.spring;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.springframework.boot.SpringApplication;

class MissingMigrationTest {

    @Test
    void theServiceDoesNotStartAndSaysWhatToApply() {
        assertThatThrownBy(() -> SpringApplication.run(
                        OrdersApplication.class,
                        "--spring.flyway.target=2",
                        "--spring.main.web-application-type=none",
                        "--logging.level.org.springframework.boot.SpringApplication=off"))
                .rootCause()
                .hasMessageContaining("ALTER TABLE \"order_features\" ADD COLUMN \"free_shipping\" INTEGER;");
    }
}
