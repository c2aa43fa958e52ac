package dev.featwright.kinesis;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Writes an aggregated record byte by byte from the format's description, so that it shares nothing with the reader. */
final class Packer {

    private final ByteArrayOutputStream message = new ByteArrayOutputStream();
    private int partitionKeys;
    private int hashKeys;

    Packer add(String partitionKey, String event) {
        return add(partitionKey, null, event.getBytes(UTF_8));
    }

    Packer add(String partitionKey, String hashKey, byte[] event) {
        ByteArrayOutputStream record = new ByteArrayOutputStream();
        field(message, 1, partitionKey.getBytes(UTF_8));
        record.write(1 << 3);
        number(record, partitionKeys++);
        if (hashKey != null) {
            field(message, 2, hashKey.getBytes(UTF_8));
            record.write(2 << 3);
            number(record, hashKeys++);
        }
        field(record, 3, event);
        field(message, 3, record.toByteArray());
        return this;
    }

    byte[] pack() {
        return seal(message.toByteArray());
    }

    static byte[] seal(byte[] message) {
        ByteArrayOutputStream record = new ByteArrayOutputStream();
        record.writeBytes(HexFormat.of().parseHex("F3899AC2"));
        record.writeBytes(message);
        try {
            record.writeBytes(MessageDigest.getInstance("MD5").digest(message));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError(e);
        }
        return record.toByteArray();
    }

    private static void field(ByteArrayOutputStream out, int field, byte[] bytes) {
        out.write(field << 3 | 2);
        number(out, bytes.length);
        out.writeBytes(bytes);
    }

    private static void number(ByteArrayOutputStream out, int number) {
        int rest = number;
        for (; rest > 0x7F; rest >>>= 7) {
            out.write((rest & 0x7F) | 0x80);
        }
        out.write(rest);
    }
}
