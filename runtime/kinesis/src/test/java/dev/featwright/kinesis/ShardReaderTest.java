package dev.featwright.kinesis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.streams.internal.Alarm;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.kinesis.KinesisClient;
import software.amazon.awssdk.services.kinesis.model.GetRecordsRequest;
import software.amazon.awssdk.services.kinesis.model.GetRecordsResponse;
import software.amazon.awssdk.services.kinesis.model.GetShardIteratorRequest;
import software.amazon.awssdk.services.kinesis.model.GetShardIteratorResponse;
import software.amazon.awssdk.services.kinesis.model.Record;
import software.amazon.awssdk.services.kinesis.model.Shard;

class ShardReaderTest {

    @ParameterizedTest
    @CsvSource({"0, 0, 1000", "100, 1, 250", "2, 512, 500", "10, 1024, 5000"})
    void aShardIsAskedForAtMostFourAnswersAndTwoMebibytesASecond(int records, int kibibytes, long pause) {
        Record record = Record.builder()
                .sequenceNumber("1")
                .data(SdkBytes.fromByteArray(new byte[kibibytes << 10]))
                .build();
        KinesisClient client = new SameAnswer(Collections.nCopies(records, record));
        Kinesis source = Kinesis.stream(client, "readings");
        ShardReader reader = new ShardReader(
                source,
                new StreamApi(source.address, Optional.of(client)),
                Shard.builder().shardId("only").build(),
                "only");

        Alarm earliest = new Alarm(Duration.ofMillis(pause));
        reader.fetch(Duration.ofDays(1));
        Alarm latest = new Alarm(Duration.ofMillis(pause));

        assertThat(List.of(earliest, reader.due(), latest)).isSortedAccordingTo(Alarm.EARLIEST_FIRST);
    }

    private record SameAnswer(List<Record> records) implements KinesisClient {

        @Override
        public GetShardIteratorResponse getShardIterator(GetShardIteratorRequest request) {
            return GetShardIteratorResponse.builder().shardIterator("first").build();
        }

        @Override
        public GetRecordsResponse getRecords(GetRecordsRequest request) {
            return GetRecordsResponse.builder()
                    .records(records)
                    .nextShardIterator("next")
                    .build();
        }

        @Override
        public String serviceName() {
            return SERVICE_NAME;
        }

        @Override
        public void close() {}
    }
}
