package dev.featwright.samples.benchmarks.shape;

import dev.featwright.samples.benchmarks.db.Layout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The shapes. A new one is a record that can make up a row and copy one by hand, and an entry here. */
public final class Shapes {

    public static final String RETAIL = "retail";

    public static final Shape ORDERS =
            orders("orders", "dense integer keys, 8 features of numbers and flags, no NULLs", 1);

    public static final Shape PAYMENTS = new Shape(
            "payments",
            "text keys in random order, 8 features with a decimal, a timestamp, text and NULLs",
            Source.of("raw_payments", Payment.class, 1, Payment::madeUp),
            new Job(Layout.ofFeatures(PaymentFeatures.class, 1), PaymentFeatureSet::on, Payment::copy),
            Trait.RANDOM_ORDER);

    public static final Shape COSTLY = new Shape(
            "costly",
            "one feature that is solved by bisection",
            Source.of("raw_loans", Loan.class, 1, Loan::madeUp),
            new Job(Layout.ofFeatures(LoanFeatures.class, 1), LoanFeatureSet::on, Loan::copy));

    public static final Shape TRIPS = new Shape(
            "trips",
            "ascending keys with gaps, 8 features with text in several scripts, a decimal, a timestamp and NULLs",
            Source.of("raw_trips", Trip.class, 1, Trip::madeUp),
            new Job(Layout.ofFeatures(TripFeatures.class, 1), TripFeatureSet::on, Trip::copy));

    /** The shapes that are raced and need no file. */
    public static final List<Shape> MADE_UP = List.of(
            ORDERS,
            PAYMENTS,
            new Shape(
                    "uuid",
                    "random UUID keys, 10 features",
                    Source.of("raw_visits", Visit.class, 1, Visit::madeUp),
                    new Job(Layout.ofFeatures(VisitFeatures.class, 1), VisitFeatureSet::on, Visit::copy),
                    Trait.RANDOM_ORDER),
            new Shape(
                    "composite",
                    "a key of an integer and text, 10 features",
                    Source.of("raw_stock", Stock.class, 2, Stock::madeUp),
                    new Job(Layout.ofFeatures(StockFeatures.class, 2), StockFeatureSet::on, Stock::copy)),
            // An odd step visits every 32-bit number once.
            orders("sparse", "orders whose keys have gaps, in random order", 2_654_435_761L, Trait.RANDOM_ORDER),
            new Shape(
                    "wide",
                    "100 features",
                    Source.of("raw_quotes", Quote.class, 1, Quote::madeUp).sized(rows -> Math.max(1, rows / 10)),
                    new Job(Layout.ofFeatures(QuoteFeatures.class, 1), QuoteFeatureSet::on, Quote::copy)),
            new Shape(
                    "indexed",
                    "10 features, of which two have an index",
                    Source.of("raw_sales", Sale.class, 1, Sale::madeUp),
                    new Job(
                            Layout.ofFeatures(SaleFeatures.class, 1).indexedBy("line_total", "line_cents"),
                            SaleFeatureSet::on,
                            Sale::copy)),
            new Shape(
                    "updated-at",
                    "10 features with updatedAt; of the 1% that is new, half are edits",
                    Source.of("raw_carts", Cart.class, 1, Cart::madeUp),
                    new Job(
                            Layout.ofFeatures(CartFeatures.class, 1).updatedAt("changed_at"),
                            CartFeatureSet::on,
                            Cart::copy)),
            new Shape(
                    "merging",
                    "a sum, a maximum and a count of about 10 events a key, each taken once",
                    Source.of("raw_charges", Charge.class, 1, Charge::madeUp),
                    new Job(Layout.ofFeatures(ChargeFeatures.class, 1), ChargeFeatureSet::on, Charge::copyEventId),
                    Trait.MERGING),
            orders("one-connection", "orders, with one connection for each contender", 1, Trait.ONE_CONNECTION));

    private Shapes() {}

    public static Optional<Shape> madeUp(String name) {
        return MADE_UP.stream()
                .filter(shape -> shape.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** The file's first lines, with enough held back to be the 1% that is new. */
    public static Shape retail(Path file, int rows) throws IOException {
        List<InvoiceLine> lines = RetailFile.read(file, rows + rows / 100 + 2);
        return new Shape(
                RETAIL,
                "the Online Retail data set, 10 features with text, a decimal, a timestamp and NULLs",
                Source.of(
                                "raw_invoice_lines",
                                InvoiceLine.class,
                                1,
                                seed -> lines.get(seed.number() - 1).revised(seed.revision()))
                        .sized(asked -> Math.min(asked, lines.size() - 1 - lines.size() / 101)),
                new Job(Layout.ofFeatures(InvoiceLineFeatures.class, 1), InvoiceLineFeatureSet::on, InvoiceLine::copy));
    }

    private static Shape orders(String name, String description, long keyStep, Trait... traits) {
        return new Shape(
                name,
                description,
                Source.of(
                        "raw_orders",
                        Order.class,
                        1,
                        seed -> Order.numbered((seed.number() * keyStep) & 0xFFFF_FFFFL, seed.revision())),
                new Job(
                        Layout.ofFeatures(OrderFeatures.class, 1),
                        OrderFeatureSet::on,
                        (source, write, values) -> Order.read(source).bind(write)),
                new Job(
                        Layout.ofFeatures(OrderV2Features.class, 1),
                        OrderV2FeatureSet::on,
                        (source, write, values) -> OrderV2.bind(Order.read(source), write)),
                Set.of(traits));
    }
}
