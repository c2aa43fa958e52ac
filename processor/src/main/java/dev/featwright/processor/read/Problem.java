package dev.featwright.processor.read;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The catalogue of diagnostics. Each says what is wrong and what to do, after a tag to search for. */
enum Problem {
    NOT_A_RECORD("%s is not a record. @%s goes on a record whose components are the source's columns."),
    PRIVATE_RECORD("%s is private, or inside a private class, so generated code cannot use it. Remove \"private\"."),
    GENERIC_RECORD("%s has type parameters, so its columns have no fixed types. Remove them."),
    NO_COLUMNS("%s has no key and no features, so its table would have no columns. Add a @Feature."),
    CLASS_CLASH("%s would generate %s, which already exists. Rename one of them, or move it to another package."),
    BAD_TABLE_NAME(
            "\"%s\" is not a table name of %s. Write name or schema.name, with double quotes around a part that has more than letters, digits and underscores."),
    UNKNOWN_KEY("%s has no column \"%s\".%s Columns: %s."),
    UNKNOWN_INDEX_COLUMN(
            "The table of %s has no column \"%s\" to index.%s A component is stored only as a key, a time or a @Feature. Columns: %s."),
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
            "%s has the type %s, which no column can hold. Use a primitive or its box, String, BigDecimal, BigInteger, UUID, an enum, LocalDate, LocalTime, LocalDateTime, Instant, OffsetDateTime, Duration, byte[], float[], double[], or an Optional or one-component record of one of these."),
    HIDDEN_TYPE("%s uses the type %s, which generated code in this package cannot see. Make the type visible here."),
    UNRESOLVED_TYPE(
            "%s uses the type %s, which does not exist. Import it, or check that the processor which writes it runs."),
    PRIVATE_FEATURE("The feature %s is private, so generated code cannot call it. Remove \"private\"."),
    STATIC_FEATURE("The feature %s is static, so it cannot see the row. Remove \"static\"."),
    VOID_FEATURE("The feature %s returns nothing. Return the value to store."),
    GENERIC_FEATURE("The feature %s has type parameters. Give its result and its collaborators fixed types."),
    STRAY_FEATURE(
            "%s is not in a @FeatureSet record, so @%s has no effect. Move it there, or annotate %s with @FeatureSet."),
    STRAY_COLUMN(
            "%s is neither a component nor a @Feature, so @FeatureColumn has no effect. Add @Feature, or remove it."),
    COLLABORATOR_CLASH(
            "The parameter %s of %s has the type %s, and in another feature %s. Parameters of one name share one value, so rename one."),
    NAME_CLASH("%s and %s would both be called \"%s\", as databases ignore case. Rename one."),
    ACCESSOR_CLASH("%s would be read with %s(), which the generated class already has. Rename it."),
    RESERVED_NAME("%s would be called \"%s\", and names that start with \"%s\" are reserved. Choose another."),
    LONG_NAME("%s would be called \"%s\", which has %d bytes. PostgreSQL keeps 63, so choose a shorter name."),
    BAD_NAME("%s would be called \"%s\". A name cannot have braces, control characters, emoji, or spaces at its ends."),
    TWO_NAMES("%s is named \"%s\" by @Feature and \"%s\" by @FeatureColumn. Keep one."),
    BAD_COLUMN_OPTION("@FeatureColumn(%s) does not suit %s: %s."),
    SYSTEM_COLUMN("%s would be called \"%s\", which %s keeps for a column of its own. Choose another name."),
    HIDING_NAME("%s would hide the name %s, which generated code uses. Start it with a small letter."),
    THROWS_THROWABLE(
            "The feature %s throws %s, which is neither an Exception nor an Error. Declare a kind of Exception."),
    INHERITED_FEATURE("%s inherits the feature %s from %s, and only its own methods are stored. Override it with @%s."),
    UNRESOLVED_VALUE(
            "The attribute %s of @%s on %s names a constant that does not exist. Correct it, or check that the processor which writes it runs."),
    TOO_MANY_COLUMNS("The table of %s has %d columns, with Featwright's own, and %s takes %d. Split the set%s."),
    WIDE_ROW("A row of %s needs %d bytes, and %s takes %d. Split the set or use smaller types%s."),
    LARGE_DEFINITION(
            "The table definition of %s needs %d bytes, and %s takes %d. Shorten the column names or split the set%s."),
    TOO_MANY_INDEXES("The table of %s has %d indexes, with its key, and %s takes %d. Remove some%s."),
    TOO_MANY_KEY_COLUMNS("%s has %d columns, and %s takes %d. Use fewer%s."),
    LONG_KEY(
            "%s needs %d bytes, and %s takes %d. A character counts as four, so shorten its text with @FeatureColumn(length)%s."),
    TWO_SETS(
            "%s is both a @FeatureSet and a @FactSet, which generate classes of the same names. Declare a record for each."),
    STRAY_FACT_VALUE(
            "%s is not in a @FactSet record, so @%s has no effect. Move it there, or annotate %s with @FactSet."),
    UNFIT_TIME(
            "The column \"%s\" has the type %s, which cannot put a fact in a period. Use LocalDate, LocalDateTime, Instant or OffsetDateTime."),
    UNFIT_MEASURE("%s has the type %s, which a measure of the kind %s does not take. Use %s."),
    UNFIT_CATEGORY("%s has the type %s, which cannot be a category. Use %s, or mark a method that gives one."),
    MEASURED_CATEGORY(
            "%s is both a category and a measure of the kind %s. Move one of the two to a method that returns it."),
    UNKNOWN_CATEGORY("The pivot %s has the type %s, which is never \"%s\".%s Correct the value, or remove it."),
    TOO_MANY_CATEGORIES(
            "The pivot %s lists %,d values, and the limit is %,d. List fewer, or use @Distribution, which needs no list."),
    UNKNOWN_ZONE(
            "\"%s\" is not a time zone.%s Give a region such as \"Europe/London\", or an offset such as \"+05:30\"."),

    // Worded in dev.featwright.expressions.catalog.Problem, beside the checks that find them.
    NO_KEY,
    NO_FEATURES,
    NO_DIRECTION,
    UNSPELLABLE_NAME,
    EMPTY_PIVOT,
    IDLE_DISTRIBUTION,
    FORBIDDEN_AGGREGATE,
    FORBIDDEN_OPERATOR,
    BAD_WINDOW,
    REPEATED_WINDOW,
    MISSING_WINDOW,
    FORWARD_NEEDS_DENSE,
    HOURS_OF_A_DATE,
    IDLE_ZONE,
    IDLE_PATTERN,
    TOO_MANY_FEATURES,

    SOURCE_SYNTAX("The source of %s is not valid SQL: %s. Correct the query."),
    SOURCE_NOT_A_QUERY(
            "The source of %s starts with \"%s\".%s Give a table name, or a query that starts with SELECT or WITH."),
    SEVERAL_STATEMENTS("The source of %s has more than one statement. Keep one query."),
    SOURCE_WRITES(
            "The source of %s changes data with %s, and a run may execute it several times. Give a query that only reads."),
    SOURCE_PARAMETER(
            "The source of %s has the parameter %s, which nothing binds. Write the value, or give the query to from(sql, values)."),
    MISSING_COLUMN(
            "The source has no column \"%s\" for %s.%s Select it, or name another with @FeatureColumn(source). Columns: %s."),
    AMBIGUOUS_COLUMN(
            Severity.SUPPRESSIBLE_ERROR,
            "The source has %d columns called \"%s\" for %s. Select one of them, or give the others an alias."),
    UNCHECKED_SOURCE(
            Severity.NOTE,
            "The source of %s has syntax that Featwright does not know, so its columns are checked only at run time. Call validate() in a test."),
    UNKNOWN_TABLE(
            Severity.SUPPRESSIBLE_ERROR, "The source of %s reads \"%s\", which is not in the schema.%s Tables: %s."),
    UNKNOWN_SOURCE_COLUMN(
            Severity.SUPPRESSIBLE_ERROR, "The source of %s selects \"%s\", which is not in the schema.%s Columns: %s."),
    COLUMN_TYPE(
            Severity.SUPPRESSIBLE_ERROR,
            "The column \"%s\" is %s, which cannot fill %s of the type %s. Change the type, or convert the column in the query."),
    NARROW_COMPONENT(
            Severity.SUPPRESSIBLE_ERROR,
            "The column \"%s\" is %s, which has values too large for %s of the type %s. Use %s."),
    NULLABLE_COLUMN(
            Severity.SUPPRESSIBLE_ERROR,
            "The column \"%s\" can be NULL%s, which %s of the type %s cannot. Use %s, or COALESCE in the query."),
    MISSING_MIGRATION(Severity.WARNING, "The schema makes the table %s without %s. Add a migration. %s"),
    READS_CLOCK(
            Severity.WARNING,
            "The feature %s reads the clock with %s, so its value depends on when it is computed. Take the time from the row."),
    READS_RANDOM(
            Severity.WARNING,
            "The feature %s reads a random source with %s, so a rebuild gives other values. Seed it from the row."),
    CALLS_ITSELF(Severity.WARNING, "The feature %s calls %s, so it may never return. Break the cycle."),
    BAD_SCHEMA_PATH(
            "-Afeatwright.schema names \"%s\", which %s. Give the absolute path of a DDL file or of a folder of migrations."),
    UNKNOWN_DIALECT("-Afeatwright.dialects names \"%s\".%s Dialects: %s."),
    MISSING_RUNTIME(
            "The code generated for %s needs %s, which is not on the class path. Add dev.featwright:featwright-runtime, with its dependencies, to the compile scope."),
    MISSING_FACTS(
            "The code generated for %s needs %s, which is not on the class path. Add dev.featwright:featwright-facts, with its dependencies, to the compile scope."),
    UNREAD_MODULE(
            "The code generated for %s needs modules that %s does not read. Depend on dev.featwright:%s, and add to module-info.java: %s"),
    RUNTIME_MISMATCH(
            "featwright-processor writes code for contract %s, and the contract of featwright-runtime is %s. Give both artifacts the same version."),
    INTERNAL("Featwright failed on %s. This is a bug in Featwright: please report it, with the record. %s");

    private final Severity severity;
    private final String text;

    Problem() {
        this("%s");
    }

    Problem(String text) {
        this(Severity.ERROR, text);
    }

    Problem(Severity severity, String text) {
        this.severity = severity;
        this.text = text;
    }

    Severity severity() {
        return severity;
    }

    /** As in {@code UnknownKey}. */
    String tag() {
        return Stream.of(name().split("_", -1))
                .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
                .collect(Collectors.joining());
    }

    String format(Object... arguments) {
        return tagged(String.format(Locale.ROOT, text, arguments));
    }

    String tagged(String words) {
        return "[" + tag() + "] " + words;
    }
}
