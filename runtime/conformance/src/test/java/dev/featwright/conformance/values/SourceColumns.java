package dev.featwright.conformance.values;

import dev.featwright.conformance.support.Db;
import dev.featwright.testservers.Engine;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Locale;
import java.util.UUID;

/** How an application would keep each Java type, written with plain JDBC and apart from the code under test. */
final class SourceColumns {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm:ss.SSSSSS", Locale.ROOT);

    private SourceColumns() {}

    static String type(Db db, Class<?> type) {
        return switch (type.getSimpleName()) {
            case "Boolean" -> "BOOLEAN";
            case "Byte", "Short" -> "SMALLINT";
            case "Integer" -> "INTEGER";
            case "Long" -> "BIGINT";
            case "Float" -> db.pick("REAL", "REAL", "FLOAT");
            case "Double" -> "DOUBLE PRECISION";
            case "Character", "String", "Tier" -> db.pick("TEXT COLLATE NOCASE", "TEXT", "VARCHAR(255)");
            case "BigDecimal" -> db.pick("TEXT", "NUMERIC", "DECIMAL(38, 9)");
            case "BigInteger" -> db.pick("TEXT", "NUMERIC", "DECIMAL(38)");
            case "UUID" -> db.pick("TEXT", "UUID", "CHAR(36)");
            case "byte[]" -> db.pick("BLOB", "BYTEA", "BLOB");
            case "LocalDate" -> "DATE";
            case "LocalTime" -> "TIME(6)";
            case "LocalDateTime" -> db.pick("DATETIME", "TIMESTAMP", "DATETIME(6)");
            case "Instant", "OffsetDateTime" -> db.pick("DATETIME", "TIMESTAMPTZ", "DATETIME(6)");
            case "Duration" -> db.pick("INTEGER", "INTERVAL", "BIGINT");
            case "float[]" -> db.pick("BLOB", "REAL[]", "BLOB");
            case "double[]" -> db.pick("BLOB", "FLOAT8[]", "BLOB");
            default -> throw new IllegalArgumentException(type.getName());
        };
    }

    static String mark(Db db, Class<?> type) {
        return db.engine() == Engine.POSTGRESQL ? "CAST(? AS " + type(db, type) + ")" : "?";
    }

    /** Only numbers, text and bytes, which no driver converts. */
    static Object parameter(Db db, Object value) {
        boolean postgres = db.engine() == Engine.POSTGRESQL;
        if (value instanceof Float real) {
            return real.doubleValue();
        } else if (value instanceof BigDecimal decimal) {
            return decimal.toPlainString();
        } else if (value instanceof LocalTime time) {
            return TIME.format(time);
        } else if (value instanceof LocalDateTime time) {
            return time.toLocalDate() + " " + TIME.format(time);
        } else if (value instanceof Instant time) {
            return parameter(db, LocalDateTime.ofInstant(time, ZoneOffset.UTC)) + (postgres ? "Z" : "");
        } else if (value instanceof OffsetDateTime time) {
            return parameter(db, time.toInstant());
        } else if (value instanceof Duration span) {
            long micros = span.dividedBy(ChronoUnit.MICROS.getDuration());
            return postgres
                    ? micros / 86_400_000_000L + " days " + micros % 86_400_000_000L + " microseconds"
                    : (Object) micros;
        } else if (value instanceof float[] floats) {
            ByteBuffer bytes = ByteBuffer.allocate(4 * floats.length).order(ByteOrder.LITTLE_ENDIAN);
            bytes.asFloatBuffer().put(floats);
            return postgres ? braces(Arrays.toString(floats)) : bytes.array();
        } else if (value instanceof double[] doubles) {
            ByteBuffer bytes = ByteBuffer.allocate(8 * doubles.length).order(ByteOrder.LITTLE_ENDIAN);
            bytes.asDoubleBuffer().put(doubles);
            return postgres ? braces(Arrays.toString(doubles)) : bytes.array();
        }
        boolean asText = value instanceof Character
                || value instanceof Tier
                || value instanceof BigInteger
                || value instanceof UUID
                || value instanceof LocalDate;
        return asText ? value.toString() : value;
    }

    private static String braces(String list) {
        return list.replace('[', '{').replace(']', '}');
    }
}
