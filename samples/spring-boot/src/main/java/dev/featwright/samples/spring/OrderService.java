package dev.featwright.samples.spring;

import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Stores an order and its features in one transaction. */
@Service
class OrderService {

    private static final String INSERT = """
            INSERT INTO orders (order_id, currency, gross_cents, discount_cents, shipping_cents)
            VALUES (:orderId, :currency, :grossCents, :discountCents, :shippingCents)""";

    private final JdbcClient jdbc;
    private final OrderFeatureDao features;
    private final ExchangeRates rates;

    OrderService(JdbcClient jdbc, OrderFeatureDao features, ExchangeRates rates) {
        this.jdbc = jdbc;
        this.features = features;
        this.rates = rates;
    }

    @Transactional
    OrderFeatures place(Order order) {
        OrderFeatures computed = OrderFeatureCompute.compute(order, rates);
        jdbc.sql(INSERT).paramSource(order).update();
        features.upsert(List.of(computed)); // commits or rolls back with the order
        return computed;
    }
}
