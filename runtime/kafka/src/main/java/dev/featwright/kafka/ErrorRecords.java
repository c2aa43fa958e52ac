package dev.featwright.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.featwright.runtime.event.BadEvent;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;

/** A bad event as a record of an error topic: its id is the key, and its bytes are the value. */
final class ErrorRecords {

    private static final String TABLE = "featwright.table";
    private static final String PLACE = "featwright.place";
    private static final String CAUSE = "featwright.cause";
    private static final String REJECTED_AT = "featwright.rejected-at";

    private static final String PART = "featwright.part";

    private ErrorRecords() {}

    /** One record, or several with one key if the event is longer than {@code mostBytes}. */
    static List<ProducerRecord<byte[], byte[]>> of(String topic, BadEvent event, int mostBytes) {
        byte[] json = event.json();
        if (json.length <= mostBytes) {
            return List.of(of(topic, event, json));
        }
        int parts = (json.length + mostBytes - 1) / mostBytes;
        List<ProducerRecord<byte[], byte[]>> records = new ArrayList<>();
        for (int start = 0; start < json.length; start += mostBytes) {
            ProducerRecord<byte[], byte[]> part =
                    of(topic, event, Arrays.copyOfRange(json, start, Math.min(json.length, start + mostBytes)));
            records.add(part);
            part.headers().add(PART, (records.size() + "/" + parts).getBytes(UTF_8));
        }
        return records;
    }

    private static ProducerRecord<byte[], byte[]> of(String topic, BadEvent event, byte[] value) {
        // It is looked for from the time of its rejection on, which another machine's clock may have given.
        long time = Math.max(System.currentTimeMillis(), event.rejectedAt().toEpochMilli());
        ProducerRecord<byte[], byte[]> record =
                new ProducerRecord<>(topic, null, time, event.id().getBytes(UTF_8), value);
        record.headers()
                .add(TABLE, event.table().getBytes(UTF_8))
                .add(PLACE, event.place().getBytes(UTF_8))
                .add(CAUSE, event.cause().getBytes(UTF_8))
                .add(REJECTED_AT, event.rejectedAt().toString().getBytes(UTF_8));
        return record;
    }

    static String id(ConsumerRecord<byte[], byte[]> record) {
        return new String(record.key(), UTF_8);
    }

    /** Empty if the record is not a bad event of that table. */
    static Optional<Instant> rejectedAt(ConsumerRecord<byte[], byte[]> record, String table) {
        return header(record, TABLE)
                .filter(named -> named.equals(table) && record.key() != null)
                .flatMap(named -> header(record, REJECTED_AT))
                .map(Instant::parse);
    }

    private static Optional<String> header(ConsumerRecord<byte[], byte[]> record, String name) {
        return Optional.ofNullable(record.headers().lastHeader(name))
                .map(header -> header.value())
                .map(value -> new String(value, UTF_8));
    }
}
