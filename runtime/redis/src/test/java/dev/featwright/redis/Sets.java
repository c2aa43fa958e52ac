package dev.featwright.redis;

import dev.featwright.Direction;
import dev.featwright.FactSet;
import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.Grain;
import dev.featwright.Measure;
import dev.featwright.Merge;
import dev.featwright.Pivot;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.Optional;
import java.util.UUID;

/** The records of the tests. */
@SuppressWarnings("ArrayRecordComponent")
final class Sets {

    enum Tier {
        GOLD,
        TIN
    }

    @FeatureSet(key = "id", updatedAt = "version", source = "notes", table = "note_features")
    record Note(long id, long version, @Feature String body) {}

    /** The next deploy of a note. */
    @FeatureSet(key = "id", updatedAt = "version", source = "notes", table = "note_features")
    record Memo(long id, long version, String body) {

        @Feature
        double density() {
            return 1.0 / body.length();
        }

        @Feature(name = "body")
        String same() {
            return body;
        }
    }

    /** After a memo: it removes the density, and changes the body. */
    @FeatureSet(key = "id", updatedAt = "version", source = "notes", table = "note_features")
    record Shout(long id, long version, String body) {

        @Feature(name = "body")
        String loud() {
            return body + "!";
        }
    }

    /** The same, and it adds a feature. */
    @FeatureSet(key = "id", updatedAt = "version", source = "notes", table = "note_features")
    record Letter(long id, long version, String body) {

        @Feature
        int letters() {
            return body.length();
        }

        @Feature(name = "body")
        String loud() {
            return body + "!";
        }
    }

    /** Another, whose new feature may be null. It takes the version for an int. */
    @FeatureSet(key = "id", table = "note_features")
    record Draft(
            long id,
            @Feature Double density,
            @Feature String body,
            @Feature int version) {}

    @FeatureSet(key = "id", source = "notes", table = "page_features")
    record Page(long id, @Feature String body, @Feature Long version) {}

    /** After a page: it removes the version, and adds a feature. */
    @FeatureSet(key = "id", source = "notes", table = "page_features")
    record Sheet(long id, @Feature String body) {

        @Feature
        int letters() {
            return body.length();
        }
    }

    @FeatureSet(
            key = "id",
            eventId = {"id", "version"},
            source = "notes",
            table = "edit_features")
    record Edit(long id, long version, String body) {

        @Feature(merge = Merge.SUM)
        long letters() {
            return body.length();
        }

        @Feature(merge = Merge.SUM)
        Long edits() {
            return 1L;
        }
    }

    /** After an edit: it removes the count. */
    @FeatureSet(
            key = "id",
            eventId = {"id", "version"},
            source = "notes",
            table = "edit_features")
    record Revision(long id, long version, String body) {

        @Feature(merge = Merge.SUM)
        long letters() {
            return body.length();
        }
    }

    /** Its body has another type than a note's. */
    @FeatureSet(key = "id", table = "note_features")
    record Misfit(long id, @Feature long body) {}

    @FeatureSet(key = "account", eventTime = "day", source = "balances")
    record Balance(String account, LocalDate day, @Feature long cents) {}

    @FeatureSet(key = "id", updatedAt = "seen_at")
    record Ping(long id, Instant seenAt, @Feature int count) {}

    @FeatureSet(key = {"shop", "sku"})
    record Stock(String shop, String sku, @Feature long units) {}

    @FeatureSet(key = {"flag", "tier", "amount", "token", "on_day", "moment", "large"})
    record ManyKeys(
            boolean flag,
            Tier tier,
            BigDecimal amount,
            UUID token,
            LocalDate onDay,
            Instant moment,
            long large,
            @Feature int n) {}

    @FeatureSet(
            key = {},
            source = "notes")
    record Line(@Feature String body) {}

    @FeatureSet(key = "id")
    record Every(
            long id,
            @Feature boolean flag,
            @Feature byte tiny,
            @Feature short small,
            @Feature int medium,
            @Feature long large,
            @Feature float single,
            @Feature double twice,
            @Feature char letter,
            @Feature Boolean boxedFlag,
            @Feature Optional<Long> maybe,
            @Feature Double boxedTwice,
            @Feature String words,
            @Feature Tier tier,
            @Feature BigDecimal amount,
            @Feature BigInteger huge,
            @Feature UUID token,
            @Feature byte[] raw,
            @Feature LocalDate onDay,
            @Feature LocalTime clock,
            @Feature LocalDateTime wall,
            @Feature Instant moment,
            @Feature OffsetDateTime stamped,
            @Feature Duration span,
            @Feature float[] floats,
            @Feature double[] doubles) {}

    /** It has labels, and is split over several tables. */
    @FactSet(
            key = "customer",
            eventTime = "sold_on",
            grain = Grain.MONTH,
            windows = {2, 3},
            source = "sales",
            dense = true,
            directions = {Direction.BACKWARD, Direction.FORWARD})
    record Sale(
            long customer,
            LocalDate soldOn,
            @Pivot({"WEB", "SHOP"}) String channel,
            @Measure(Measure.Kind.AMOUNT) double amount) {}

    @FactSet(key = "site", eventTime = "at", grain = Grain.DAY, zone = "Asia/Tokyo", windows = 2, source = "hits")
    record Hit(
            long site,
            Instant at,
            @Measure(Measure.Kind.QUANTITY) int pages) {}

    private Sets() {}
}
