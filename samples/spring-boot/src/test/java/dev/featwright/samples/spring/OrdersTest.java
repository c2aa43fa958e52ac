package dev.featwright.samples.spring;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.webmvc.test.autoconfigure.AutoConfigureMockMvc;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.test.context.transaction.TestTransaction;
import org.springframework.test.jdbc.JdbcTestUtils;
import org.springframework.test.web.servlet.assertj.MockMvcTester;
import org.springframework.test.web.servlet.assertj.MvcTestResult;
import org.springframework.transaction.annotation.Transactional;

/** The whole service, on SQLite in memory. */
@SpringBootTest
@AutoConfigureMockMvc
class OrdersTest {

    private final MockMvcTester http;
    private final JdbcClient jdbc;
    private final FeatureRefresh refresh;

    @Autowired
    OrdersTest(MockMvcTester http, JdbcClient jdbc, FeatureRefresh refresh) {
        this.http = http;
        this.jdbc = jdbc;
        this.refresh = refresh;
    }

    @AfterEach
    void emptyTheTables() {
        JdbcTestUtils.deleteFromTables(jdbc, "orders", "order_features");
    }

    @Test
    @Transactional
    void anOrderIsServedAtOnceAndRollsBackWithItsTransaction() {
        assertThat(place(1, "USD", 30_000)).hasStatus(HttpStatus.CREATED);

        assertThat(featuresOf(1)).hasBodyTextEqualTo("""
                {"orderId":1,"revenue":274.50,"discountRate":0.0,"freeShipping":false}""");

        TestTransaction.end();

        assertThat(featuresOf(1)).hasStatus(HttpStatus.NOT_FOUND);
    }

    @Test
    @Transactional
    void aRateOfNothingIsNull() {
        assertThat(place(2, "EUR", 0)).hasBodyTextEqualTo("""
                {"orderId":2,"revenue":5.00,"discountRate":null,"freeShipping":false}""");
    }

    @Test
    void anOrderWhoseFeaturesCannotBeComputedIsRefused() {
        assertThat(place(3, "XXX", 100))
                .hasStatus(HttpStatus.UNPROCESSABLE_CONTENT)
                .bodyText()
                .contains("There is no rate for XXX");

        assertThat(JdbcTestUtils.countRowsInTable(jdbc, "orders")).isZero();
    }

    @Test
    void theRefreshTakesOrdersThatOthersInserted() {
        jdbc.sql("INSERT INTO orders VALUES (4, 'EUR', 25000, 2500, 0)").update();
        assertThat(featuresOf(4)).hasStatus(HttpStatus.NOT_FOUND);

        refresh.refresh();

        assertThat(featuresOf(4)).hasBodyTextEqualTo("""
                {"orderId":4,"revenue":225.00,"discountRate":0.1,"freeShipping":true}""");
    }

    private MvcTestResult place(long id, String currency, long grossCents) {
        String order = """
                {"orderId": %d, "currency": "%s", "grossCents": %d, "discountCents": 0, "shippingCents": 500}""";
        return http.post()
                .uri("/orders")
                .contentType(MediaType.APPLICATION_JSON)
                .content(order.formatted(id, currency, grossCents))
                .exchange();
    }

    private MvcTestResult featuresOf(long id) {
        return http.get().uri("/orders/{id}/features", id).exchange();
    }
}
