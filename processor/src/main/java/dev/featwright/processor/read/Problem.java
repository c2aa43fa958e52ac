package dev.featwright.processor.read;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The catalogue of diagnostics. Each says what is wrong and what to do, after a tag to search for. */
public enum Problem {
    NOT_A_RECORD("%s is not a record. @FeatureSet goes on a record whose components are the source's columns."),
    PRIVATE_RECORD("%s is private, or inside a private class, so generated code cannot use it. Remove \"private\"."),
    GENERIC_RECORD("%s has type parameters, so its columns have no fixed types. Remove them."),
    NO_COLUMNS("%s has no key and no features, so its table would have no columns. Add a @Feature."),
    CLASS_CLASH("%s would generate %s, which already exists. Rename one of them, or move it to another package."),
    BAD_TABLE_NAME(
            "\"%s\" is not a table name of %s. Write name or schema.name, with double quotes around a part that has more than letters, digits and underscores."),
    UNKNOWN_KEY("%s has no column \"%s\".%s Columns: %s."),
    UNKNOWN_INDEX_COLUMN("The table of %s has no column \"%s\" to index.%s Columns: %s."),
    UNKNOWN_UPDATED_AT("%s has no column \"%s\" for updatedAt.%s Columns: %s."),
    UNKNOWN_EVENT_TIME("%s has no column \"%s\" for eventTime.%s Columns: %s."),
    UNKNOWN_EVENT_ID("%s has no column \"%s\" for eventId.%s Columns: %s."),
    UNORDERED_COLUMN(
            "The column \"%s\" has the type %s, which cannot say which row is newer. Use an integer, LocalDate, LocalDateTime, Instant or OffsetDateTime."),
    INEXACT_EVENT_ID(
            "The eventId column \"%s\" has the type %s, which cannot be matched exactly. Use an integer, text, UUID, decimal, date or time."),
    TWO_ROLES("The column \"%s\" is both %s and %s of %s. Remove it from one."),
    NEEDS_KEY("%s has no key, so %s has nothing to go by. Declare a key, or remove it."),
    MERGE_WITH_EDITS(
            "%s merges, and declares updatedAt. An edit cannot be taken back out of a total, so remove one of the two."),
    UNFIT_MERGE("%s has the type %s, which Merge.%s does not take. Use %s."),
    EMPTY_INDEX("An index of %s has no columns. Name some, or remove it."),
    REPEATED_COLUMN("%s of %s names \"%s\" twice. Remove one."),
    INEXACT_KEY(
            "The key column \"%s\" has the type %s, which cannot be matched exactly. Use an integer, text, UUID, decimal, date or time."),
    UNINDEXABLE_COLUMN(
            "The column \"%s\" has the type %s, which not every database can index. Remove it from the index."),
    UNSUPPORTED_TYPE(
            "%s has the type %s, which no column can hold. Use a primitive or its box, String, BigDecimal, BigInteger, UUID, an enum, a java.time type other than ZonedDateTime, byte[], float[], double[], or an Optional or one-component record of one of these."),
    HIDDEN_TYPE("%s uses the type %s, which generated code in this package cannot see. Make the type visible here."),
    UNRESOLVED_TYPE(
            "%s uses the type %s, which does not exist. Import it, or check that the processor which writes it runs."),
    PRIVATE_FEATURE("The feature %s is private, so generated code cannot call it. Remove \"private\"."),
    STATIC_FEATURE("The feature %s is static, so it cannot see the row. Remove \"static\"."),
    VOID_FEATURE("The feature %s returns nothing. Return the value to store."),
    GENERIC_FEATURE("The feature %s has type parameters. Give its result and its collaborators fixed types."),
    STRAY_FEATURE(
            "%s is not in a @FeatureSet record, so @Feature has no effect. Move it there, or annotate %s with @FeatureSet."),
    STRAY_COLUMN(
            "%s is neither a component nor a @Feature, so @FeatureColumn has no effect. Add @Feature, or remove it."),
    COLLABORATOR_CLASH(
            "The parameter %s of %s is a %s, and in another feature it is a %s. Parameters of one name share one value, so rename one."),
    NAME_CLASH("%s and %s would both be called \"%s\", as databases ignore case. Rename one."),
    ACCESSOR_CLASH("%s would be read with %s(), which the generated class already has. Rename it."),
    RESERVED_NAME("%s would be called \"%s\", and names that start with \"%s\" are reserved. Choose another."),
    LONG_NAME("%s would be called \"%s\", which has %d bytes. PostgreSQL keeps 63, so choose a shorter name."),
    BAD_NAME("%s would be called \"%s\". A name cannot have braces, control characters, emoji, or spaces at its ends."),
    TWO_NAMES("%s is named \"%s\" by @Feature and \"%s\" by @FeatureColumn. Keep one."),
    BAD_COLUMN_OPTION("@FeatureColumn(%s) does not suit %s: %s."),
    UNKNOWN_DIALECT("-Afeatwright.dialects names \"%s\".%s Dialects: %s."),
    INTERNAL("Featwright failed on %s. This is a bug in Featwright: please report it, with the record. %s");

    private final String text;

    Problem(String text) {
        this.text = text;
    }

    /** As in {@code UnknownKey}. */
    public String tag() {
        return Stream.of(name().split("_", -1))
                .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
                .collect(Collectors.joining());
    }

    public String format(Object... arguments) {
        return "[" + tag() + "] " + String.format(Locale.ROOT, text, arguments);
    }
}
