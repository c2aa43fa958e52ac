package dev.featwright.conformance.values;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.Feature;
import dev.featwright.FeatureColumn;
import dev.featwright.FeatureSet;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

class FeatureShapesTest {
    record Split(int whole, double half, String label) {}

    record Rates(double perEuro) {}

    /** Fills one buffer for every row, as inference libraries do. */
    static final class Model {
        private final float[] buffer = new float[2];

        float[] embed(int amount) {
            buffer[0] = amount;
            buffer[1] = -amount;
            return buffer;
        }
    }

    @FeatureSet(key = "id", source = "payments")
    record Payment(
            long id,

            @Feature @FeatureColumn(source = "cents", name = "paid")
            int amount) {
        @Feature
        Split plain() {
            return amount < 0 ? null : new Split(amount, amount / 2.0, "#" + amount);
        }

        @Feature
        Optional<Split> optional() {
            return Optional.ofNullable(nullable());
        }

        @Feature
        @Nullable
        Split nullable() {
            return amount == 0 ? null : plain();
        }

        @Feature
        double euros(Rates rates) {
            return amount / rates.perEuro();
        }

        @Feature
        float[] embedding(Rates rates, Model model) {
            return model.embed((int) euros(rates));
        }
    }

    private final Rates rates = new Rates(2);
    private final Model model = new Model();

    @OnEveryDatabase
    void storesRecordsComponentsAndWhatCollaboratorsGive(Db db) {
        db.execute("CREATE TABLE payments (id INT, cents INT)", "INSERT INTO payments VALUES (1, 5), (2, 0)");
        Pipeline<Payment, PaymentFeatures, PaymentFeatureDao> pipeline =
                PaymentFeatureSet.on(db.jdbi(), rates, model).fetch(Fetch.ALL);

        pipeline.run();
        assertThat(pipeline.dao().stream()).containsExactly(five(1), zero(2));
        assertThat(PaymentFeatureCompute.compute(new Payment(1, 5), rates, model))
                .isEqualTo(five(1));
        assertThat(db.rows("SELECT paid, plain_whole, optional_half, nullable_label FROM payment_features ORDER BY id"))
                .containsExactly("5|5|2.5|#5", "0|0|null|null");

        db.execute("UPDATE payments SET cents = 5 - cents");
        assertThat(pipeline.run().updated()).isEqualTo(2);
        assertThat(pipeline.dao().stream()).containsExactly(zero(1), five(2));
        assertThat(pipeline.run().unchanged()).isEqualTo(2);
    }

    @OnEveryDatabase
    void refusesANullRecordThatWasNotDeclaredSo(Db db) {
        assertThatThrownBy(PaymentFeatureSet.on(db.jdbi(), rates, model).from("SELECT 3 AS id, -1 AS cents")::run)
                .isInstanceOf(FeatwrightException.class)
                .hasMessageContainingAll("id = 3", "plain", "returned null");
    }

    private static PaymentFeatures five(long id) {
        return new PaymentFeatures(id, 5, 5, 2.5, "#5", 5, 2.5, "#5", 5, 2.5, "#5", 2.5, new float[] {2, -2});
    }

    private static PaymentFeatures zero(long id) {
        return new PaymentFeatures(id, 0, 0, 0, "#0", null, null, null, null, null, null, 0, new float[] {0, 0});
    }
}
