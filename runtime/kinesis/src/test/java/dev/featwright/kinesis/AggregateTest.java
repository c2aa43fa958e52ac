package dev.featwright.kinesis;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.services.kinesis.model.HashKeyRange;

class AggregateTest {

    @Property(seed = "1", tries = 100)
    void givesWhatWasPacked(@ForAll @Size(min = 1, max = 200) List<byte[]> events) {
        Packer packer = new Packer();
        events.forEach(event -> packer.add("key", event.length % 2 == 0 ? null : "7", event));

        assertThat(Aggregate.of(packer.pack()).orElseThrow().events()).containsExactlyElementsOf(events);
    }

    @Property(seed = "1", tries = 200)
    void aDamagedRecordIsAPlainOne(@ForAll @IntRange(max = 1_000) int place, @ForAll @IntRange(max = 7) int bit) {
        byte[] record = new Packer().add("a", "{}").add("b", "{}").pack();
        record[place % record.length] ^= (byte) (1 << bit);

        assertThat(Aggregate.of(record)).isEmpty();
    }

    /** No message, no protobuf, no records, an index past its table, no data, and a hash key that is no number. */
    @ParameterizedTest
    @ValueSource(
            strings = {"", "ff", "0a0161", "0a01611a0508011a0178", "0a01611a020800", "0a01611201781a07080010001a0178"})
    void aSealedMessageThatMakesNoSenseIsAPlainRecord(String message) {
        assertThat(Aggregate.of(Packer.seal(HexFormat.of().parseHex(message)))).isEmpty();
    }

    @Test
    void anExplicitHashKeyComesBeforeTheDigestOfThePartitionKey() {
        BigInteger ofA = new BigInteger("0cc175b9c0f1b6a831c399e269772661", 16);
        Aggregate aggregate = Aggregate.of(
                        new Packer().add("a", "{}").add("a", "7", new byte[0]).pack())
                .orElseThrow();

        assertThat(aggregate.straysIn(range(7, ofA)).stream()).isEmpty();
        assertThat(aggregate.straysIn(range(8, ofA)).stream()).containsExactly(1);
        assertThat(aggregate.straysIn(range(7, ofA.subtract(BigInteger.ONE))).stream())
                .containsExactly(0);
    }

    private static HashKeyRange range(int first, BigInteger last) {
        return HashKeyRange.builder()
                .startingHashKey(String.valueOf(first))
                .endingHashKey(last.toString())
                .build();
    }
}
