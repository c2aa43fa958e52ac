package dev.featwright.kafka;

import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.internal.Causes;
import dev.featwright.streams.Outage;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.LogTruncationException;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/** Tells what waiting may mend from what it cannot, and adds the remedy. */
final class Failures {

    private Failures() {}

    static RuntimeException of(String servers, String topic, KafkaException failure) {
        String kafka = "Kafka at " + servers;
        String reason = reason(failure);
        if (failure instanceof LogTruncationException cut) {
            return Assignment.truncated(cut.partitions().iterator().next());
        } else if (has(failure, UnknownTopicOrPartitionException.class)) {
            return new TransferException(kafka + " has no topic " + topic + ". Create it, or check its name.", failure);
        } else if (has(failure, AuthenticationException.class)) {
            return new TransferException(
                    kafka + " refused the login: " + reason + ". Check the sasl. and ssl. properties.", failure);
        } else if (has(failure, AuthorizationException.class)) {
            return new TransferException(kafka + " denied access: " + reason + ". Check the user's ACLs.", failure);
        } else if (has(failure, RecordTooLargeException.class)) {
            return new TransferException(
                    "The topic " + topic + " takes not even a small part of a bad event. Raise its max.message.bytes.",
                    failure);
        } else if (has(failure, RetriableException.class) || failure instanceof InterruptException) {
            return new Outage(
                    kafka + " does not answer for the topic " + topic + ": " + reason
                            + ". If it is up, check the address and security.protocol.",
                    failure);
        }
        return new TransferException(kafka + " failed on the topic " + topic + ": " + reason + ".", failure);
    }

    /** It keeps no cause, since Kafka quotes the words that it cannot parse in a login, and one may be the password. */
    static TransferException ofSettings(String servers, KafkaException failure) {
        boolean inLogin = Causes.of(failure).stream()
                .flatMap(cause -> Stream.of(cause.getStackTrace()))
                .anyMatch(frame -> frame.getClassName().endsWith(".JaasContext"));
        return new TransferException("No client of Kafka at " + servers + " can be made: "
                + (inLogin ? "sasl.jaas.config is missing or malformed" : reason(failure)) + ".");
    }

    private static boolean has(Throwable failure, Class<? extends KafkaException> kind) {
        return Causes.first(kind, failure).isPresent();
    }

    private static String reason(Throwable failure) {
        return Causes.of(failure).stream()
                .map(cause -> Objects.requireNonNullElse(cause.getMessage(), cause.toString()))
                .map(message -> message.replaceFirst("[.\\s]+$", ""))
                .reduce((outer, inner) -> outer.contains(inner) ? outer : outer + ": " + inner)
                .orElseThrow();
    }
}
