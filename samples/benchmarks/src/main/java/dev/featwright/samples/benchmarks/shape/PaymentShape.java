package dev.featwright.samples.benchmarks.shape;

import dev.featwright.runtime.Pipeline;
import dev.featwright.samples.benchmarks.db.Column;
import dev.featwright.samples.benchmarks.db.Type;
import dev.featwright.testservers.Engine;
import java.util.List;
import javax.sql.DataSource;

/** The shape of {@link Payment}. */
public final class PaymentShape implements Shape {

    @Override
    public String name() {
        return "payments";
    }

    @Override
    public String description() {
        return "text keys in random order, 8 features with a decimal, a timestamp, text and NULLs";
    }

    @Override
    public String sourceTable() {
        return "raw_payments";
    }

    @Override
    public List<Column> sourceColumns() {
        return List.of(
                Type.TEXT.named("payment_id"),
                Type.LONG.named("payer_id"),
                Type.MONEY.named("amount"),
                Type.MONEY.named("fee"),
                Type.TIMESTAMP.named("paid_at"),
                Type.TEXT.named("channel"));
    }

    @Override
    public List<Column> featureColumns() {
        return List.of(
                Type.EXACT_TEXT.named("payment_id"),
                Type.LONG.named("payer_id"),
                Type.EXACT_TEXT.named("channel"),
                Type.MONEY.named("net_amount"),
                Type.DOUBLE.named("fee_rate"),
                Type.TIMESTAMP.named("settles_at"),
                Type.INT.named("hour_of_day"),
                Type.BOOLEAN.named("weekend"),
                Type.BOOLEAN.named("guest"));
    }

    @Override
    public Pipeline<?, ?, ?> pipeline(DataSource pool) {
        return PaymentFeatureSet.on(pool);
    }

    @Override
    public JdbcRows jdbc(Engine engine) {
        return new PaymentRows(engine == Engine.SQLITE ? new SqliteValues() : new DriverValues());
    }
}
