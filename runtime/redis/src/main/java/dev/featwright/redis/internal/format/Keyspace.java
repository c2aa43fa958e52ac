package dev.featwright.redis.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Locale;
import java.util.zip.CRC32;

/**
 * The keys of one table in Redis. Its rows are spread over a fixed number of hashes, the buckets. Each also holds the
 * mark of its last write, so whatever loses or rolls back a row does the same to a mark.
 */
public final class Keyspace {

    public static final int FORMAT = 1;
    public static final int BUCKETS = 256;

    /** The field of a bucket that has had a whole delivery. It holds the format. */
    public static final String FILLED = "%filled";

    /** The field with a bucket's {@link Mark}. */
    public static final String MARK = "%mark";

    private final String prefix;
    private final byte[][] buckets = new byte[BUCKETS][];

    public Keyspace(String namespace, String table) {
        this.prefix = namespace + ":" + table.toLowerCase(Locale.ROOT) + ":";
        Arrays.setAll(buckets, bucket -> (prefix + bucket).getBytes(UTF_8));
    }

    /** The hash with the table's owner, its last turn and the columns of its rows. */
    public byte[] head() {
        return headName().getBytes(UTF_8);
    }

    public String headName() {
        return prefix + "table";
    }

    public byte[] bucket(int number) {
        return buckets[number];
    }

    public static int bucketOf(byte[] field) {
        CRC32 checksum = new CRC32();
        checksum.update(field);
        return (int) (checksum.getValue() % BUCKETS);
    }

    /** The field of the head that holds some {@link Columns}. */
    public static String columnsField(long id) {
        return "columns:" + id;
    }
}
