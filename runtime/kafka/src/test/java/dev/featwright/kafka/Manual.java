package dev.featwright.kafka;

import dev.featwright.streams.Flow;
import dev.featwright.streams.Ingestion;
import org.jdbi.v3.core.Jdbi;

/** The manual's snippets for Kafka. They are compiled and not run, as they name no server of the tests. */
final class Manual {

    private Manual() {}

    static void take(Jdbi jdbi) throws InterruptedException {
        Kafka kafka = Kafka.at("broker-1:9092,broker-2:9092");
        try (Flow flow = Ingestion.into(DepositFeatureSet.on(jdbi))
                .errorsTo(kafka.errorTopic("deposits-bad"))
                .start(kafka.topic("deposits"))) {
            flow.await();
        }
    }

    static Kafka logIn() {
        Kafka kafka = Kafka.at("broker-1:9093")
                .property("security.protocol", "SASL_SSL")
                .property("sasl.mechanism", "PLAIN")
                .property("config.providers", "env")
                .property("config.providers.env.class", "org.apache.kafka.common.config.provider.EnvVarConfigProvider")
                .property("sasl.jaas.config", "${env:KAFKA_LOGIN}");
        return kafka;
    }
}
