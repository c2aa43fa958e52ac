package dev.featwright.runtime.facts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.featwright.FactSet;
import dev.featwright.Grain;
import dev.featwright.Measure;
import dev.featwright.expressions.sql.SqlDialect;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

/** A script reads the source's columns, so it would not give what a record that changes them does. */
class RewrittenValuesTest {

    @FactSet(key = "id", eventTime = "day", grain = Grain.DAY, source = "raw")
    record Clamped(
            long id,
            LocalDate day,
            @Measure(Measure.Kind.AMOUNT) double amount) {
        Clamped {
            amount = Math.max(0, amount);
        }
    }

    @FactSet(key = "id", eventTime = "day", grain = Grain.DAY, source = "raw")
    record InCents(
            long id,
            LocalDate day,
            @Measure(Measure.Kind.AMOUNT) double amount) {
        @Override
        public double amount() {
            return amount * 100;
        }
    }

    @FactSet(key = "id", eventTime = "day", grain = Grain.DAY, source = "raw")
    record Checked(
            long id,
            LocalDate day,
            @Measure(Measure.Kind.AMOUNT) double amount) {
        Checked {
            if (amount < 0) {
                throw new IllegalArgumentException("negative");
            }
        }
    }

    record Positive(double value) {
        Positive {
            value = Math.abs(value);
        }
    }

    @FactSet(key = "id", eventTime = "day", grain = Grain.DAY, source = "raw")
    record Wrapped(
            long id,
            LocalDate day,
            @Measure(Measure.Kind.AMOUNT) Positive amount) {}

    @FactSet(key = "id", eventTime = "day", grain = Grain.DAY, source = "raw")
    record Assigned(
            long id,
            LocalDate day,
            @Measure(Measure.Kind.AMOUNT) double amount) {
        Assigned(long id, LocalDate day, double amount) {
            this.amount = amount;
            this.id = id;
            this.day = Objects.requireNonNull(day);
        }
    }

    @Test
    void aMeasureThatTheConstructorOrItsAccessorChangesIsNotExported() {
        for (FactExport export : List.of(
                ClampedFeatureSet.export(SqlDialect.SQLITE),
                InCentsFeatureSet.export(SqlDialect.SQLITE),
                WrappedFeatureSet.export(SqlDialect.SQLITE))) {
            assertThatIllegalArgumentException().isThrownBy(export::script).withMessageContaining("amount");
        }
    }

    @Test
    void aConstructorThatOnlyChecksIsNoObstacle() {
        assertThat(CheckedFeatureSet.export(SqlDialect.SQLITE).script().sql()).contains("amount");
        assertThat(AssignedFeatureSet.export(SqlDialect.SQLITE).script().sql()).contains("amount");
    }
}
