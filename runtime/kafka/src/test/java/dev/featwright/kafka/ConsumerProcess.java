package dev.featwright.kafka;

import dev.featwright.runtime.event.BadEvent;
import dev.featwright.streams.ErrorStream;
import dev.featwright.streams.Ingestion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jdbi.v3.core.Jdbi;

/** A consumer in a JVM of its own. It prints each moment that it passes, and stands still at the one to be killed at. */
final class ConsumerProcess implements AutoCloseable {

    enum Moment {
        /** The database has committed new events, and the group has not heard of it. */
        COMMITTED,
        /** Bad events are in the database, and not yet in the topic. */
        SENDING,
        /** Bad events are in both. */
        SENT,
        ANY
    }

    private final Process process;
    private final Path log;

    /** Its log and its {@link ClassArchive} are in the folder. */
    ConsumerProcess(String url, Topic topic, Topic errors, String member, Moment last, Path folder) throws IOException {
        List<String> command = new ArrayList<>(new ClassArchive(folder).java());
        command.addAll(List.of(
                ConsumerProcess.class.getName(),
                url,
                Topic.BROKER.address(),
                topic.name(),
                errors.name(),
                member,
                last.name()));
        this.log = Files.createTempFile(folder, member, "");
        this.process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
    }

    long times(Moment moment) throws IOException {
        if (!process.isAlive()) {
            throw new AssertionError("The consumer has ended: " + Files.readString(log));
        }
        return Files.readAllLines(log).stream().filter(moment.name()::equals).count();
    }

    void await(Moment moment, long times) {
        Topic.soon().until(() -> times(moment) >= times);
    }

    /** With SIGKILL. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    public static void main(String[] arguments) throws InterruptedException {
        ProcessHandle.current()
                .parent()
                .orElseThrow()
                .onExit()
                .thenRun(() -> Runtime.getRuntime().halt(1))
                .isDone();
        Moment last = Moment.valueOf(arguments[5]);
        Kafka kafka = Kafka.at(arguments[1])
                .property("group.instance.id", arguments[4])
                .property("session.timeout.ms", "6000")
                // Neither is under test, and both are slow to start.
                .property("enable.metrics.push", "false")
                .property("metric.reporters", "")
                .property("heartbeat.interval.ms", "200");
        Ingestion.into(DepositFeatureSet.on(Jdbi.create(arguments[0])))
                .batchSize(200)
                .batchTime(Duration.ofMillis(20))
                .listener(report -> {
                    if (report.events() > report.skipped()) {
                        pass(Moment.COMMITTED, last);
                    }
                })
                .errorsTo(() -> watched(kafka.errorTopic(arguments[3]).open(), last))
                .start(kafka.topic(arguments[2]).group(arguments[2]))
                .await();
    }

    private static ErrorStream.Sender watched(ErrorStream.Sender sender, Moment last) {
        return new ErrorStream.Sender() {
            @Override
            public void send(List<BadEvent> events) {
                pass(Moment.SENDING, last);
                sender.send(events);
                pass(Moment.SENT, last);
            }

            @Override
            public void close() {
                sender.close();
            }
        };
    }

    private static void pass(Moment moment, Moment last) {
        System.out.println(moment);
        while (moment == last) {
            LockSupport.park();
        }
    }
}
