package dev.featwright.redis.internal.format;

import java.nio.ByteBuffer;

/** The part of CBOR (RFC 8949) that rows use. An item starts with a kind in three bits, and a number or its size in five. */
final class Cbor {

    static final int POSITIVE = 0x00;
    static final int NEGATIVE = 0x20;
    static final int BYTES = 0x40;
    static final int TEXT = 0x60;
    static final int ARRAY = 0x80;
    private static final int SIMPLE = 0xE0;

    static final int ONE_BYTE = 24;
    static final int TWO_BYTES = 25;
    static final int FOUR_BYTES = 26;
    static final int EIGHT_BYTES = 27;

    static final byte FALSE = (byte) 0xF4;
    static final byte TRUE = (byte) 0xF5;
    static final byte NULL = (byte) 0xF6;
    static final byte UNDEFINED = (byte) 0xF7;
    static final byte DOUBLE = (byte) 0xFB;

    private Cbor() {}

    static void putHead(ByteBuffer out, int kind, long number) {
        if (number < ONE_BYTE) {
            out.put((byte) (kind | number));
        } else if (number <= 0xFF) {
            out.put((byte) (kind | ONE_BYTE)).put((byte) number);
        } else if (number <= 0xFFFF) {
            out.put((byte) (kind | TWO_BYTES)).putShort((short) number);
        } else if (number <= 0xFFFF_FFFFL) {
            out.put((byte) (kind | FOUR_BYTES)).putInt((int) number);
        } else {
            out.put((byte) (kind | EIGHT_BYTES)).putLong(number);
        }
    }

    static void putLong(ByteBuffer out, long value) {
        putHead(out, value < 0 ? NEGATIVE : POSITIVE, value < 0 ? ~value : value);
    }

    static void putString(ByteBuffer out, int kind, byte[] bytes) {
        putHead(out, kind, bytes.length);
        out.put(bytes);
    }

    /** Steps over the next item if it is this one, and says whether it was. */
    static boolean skip(ByteBuffer in, byte item) {
        if (in.get() == item) {
            return true;
        }
        in.position(in.position() - 1);
        return false;
    }

    static long getHead(ByteBuffer in, int kind) {
        int size = Byte.toUnsignedInt(in.get()) - kind;
        require(size >= 0 && size <= EIGHT_BYTES);
        long number = switch (size) {
            case ONE_BYTE -> Byte.toUnsignedLong(in.get());
            case TWO_BYTES -> Short.toUnsignedLong(in.getShort());
            case FOUR_BYTES -> Integer.toUnsignedLong(in.getInt());
            case EIGHT_BYTES -> in.getLong();
            default -> size;
        };
        require(number >= 0);
        return number;
    }

    static long getLong(ByteBuffer in) {
        require(in.hasRemaining());
        return (in.get(in.position()) & NEGATIVE) == 0 ? getHead(in, POSITIVE) : ~getHead(in, NEGATIVE);
    }

    static boolean getBoolean(ByteBuffer in) {
        byte item = in.get();
        require(item == TRUE || item == FALSE);
        return item == TRUE;
    }

    static double getDouble(ByteBuffer in) {
        require(in.get() == DOUBLE);
        return in.getDouble();
    }

    static byte[] getString(ByteBuffer in, int kind) {
        long length = getHead(in, kind);
        require(length <= in.remaining());
        byte[] bytes = new byte[(int) length];
        in.get(bytes);
        return bytes;
    }

    /** Steps over the next cell, of whatever type. */
    static void skipCell(ByteBuffer in) {
        require(in.hasRemaining());
        int kind = in.get(in.position()) & SIMPLE;
        if (kind == BYTES || kind == TEXT) {
            getString(in, kind);
        } else if (kind != SIMPLE) {
            getLong(in);
        } else if (in.get() == DOUBLE) {
            in.getDouble();
        }
    }

    static void require(boolean expected) {
        if (!expected) {
            throw new IllegalArgumentException("it is not what its columns describe");
        }
    }
}
