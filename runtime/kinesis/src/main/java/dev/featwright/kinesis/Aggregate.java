package dev.featwright.kinesis;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.UnknownFieldSet;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import software.amazon.awssdk.services.kinesis.model.HashKeyRange;

/**
 * Many events in one record, as the Kinesis Producer Library packs them: four bytes of magic, a Protocol Buffers message,
 * and its MD5 digest.
 */
record Aggregate(List<byte[]> events, List<BigInteger> hashKeys) {

    private static final ByteString MAGIC = ByteString.fromHex("f3899ac2");
    private static final int DIGEST_BYTES = 16;
    private static final int MOST_HASH_KEY_DIGITS = 39;

    // The message has two tables and the records. A record has an index into each table, and its data.
    private static final int PARTITION_KEY = 1;
    private static final int HASH_KEY = 2;
    private static final int CONTENT = 3;

    /** Empty if the record is a plain or a damaged one. */
    static Optional<Aggregate> of(byte[] record) {
        int end = record.length - DIGEST_BYTES;
        if (end <= MAGIC.size() || !ByteString.copyFrom(record, 0, MAGIC.size()).equals(MAGIC)) {
            return Optional.empty();
        }
        ByteString message = ByteString.copyFrom(record, MAGIC.size(), end - MAGIC.size());
        if (!Arrays.equals(md5(message), Arrays.copyOfRange(record, end, record.length))) {
            return Optional.empty();
        }
        try {
            return Optional.of(parse(UnknownFieldSet.parseFrom(message)))
                    .filter(aggregate -> !aggregate.events.isEmpty());
        } catch (InvalidProtocolBufferException | NumberFormatException e) {
            return Optional.empty();
        }
    }

    /** The indexes of the events whose keys belong to other shards. */
    BitSet straysIn(HashKeyRange shard) {
        BigInteger first = new BigInteger(shard.startingHashKey());
        BigInteger last = new BigInteger(shard.endingHashKey());
        BitSet strays = new BitSet();
        for (int event = 0; event < hashKeys.size(); event++) {
            BigInteger key = hashKeys.get(event);
            strays.set(event, key.compareTo(first) < 0 || key.compareTo(last) > 0);
        }
        return strays;
    }

    private static Aggregate parse(UnknownFieldSet message) throws InvalidProtocolBufferException {
        List<BigInteger> ofPartitionKeys = strings(message, PARTITION_KEY).stream()
                .map(key -> new BigInteger(1, md5(key)))
                .toList();
        List<BigInteger> explicit =
                strings(message, HASH_KEY).stream().map(Aggregate::hashKey).toList();
        List<byte[]> events = new ArrayList<>();
        List<BigInteger> hashKeys = new ArrayList<>();
        for (ByteString bytes : strings(message, CONTENT)) {
            UnknownFieldSet record = UnknownFieldSet.parseFrom(bytes);
            events.add(at(strings(record, CONTENT), 0).toByteArray());
            hashKeys.add(
                    record.hasField(HASH_KEY)
                            ? at(explicit, index(record, HASH_KEY))
                            : at(ofPartitionKeys, index(record, PARTITION_KEY)));
        }
        return new Aggregate(events, hashKeys);
    }

    private static BigInteger hashKey(ByteString digits) {
        if (digits.size() > MOST_HASH_KEY_DIGITS) {
            throw new NumberFormatException("A hash key has 128 bits.");
        }
        return new BigInteger(digits.toStringUtf8());
    }

    private static List<ByteString> strings(UnknownFieldSet message, int field) {
        return message.getField(field).getLengthDelimitedList();
    }

    private static long index(UnknownFieldSet record, int field) throws InvalidProtocolBufferException {
        return at(record.getField(field).getVarintList(), 0);
    }

    private static <T> T at(List<T> values, long index) throws InvalidProtocolBufferException {
        if (index < 0 || index >= values.size()) {
            throw new InvalidProtocolBufferException("A field or an entry of a table is missing.");
        }
        return values.get((int) index);
    }

    private static byte[] md5(ByteString bytes) {
        try {
            return MessageDigest.getInstance("MD5").digest(bytes.toByteArray());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
