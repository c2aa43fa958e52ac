package dev.featwright.samples.retail;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Made-up lines from December 2010 to December 2011, in order of time. A seed always gives the same ones. */
record GeneratedLines(long seed, int count) implements LineSource {

    private static final LocalDateTime OPENING = LocalDateTime.of(2010, 12, 1, 8, 0);
    private static final int DAYS = 374;
    private static final int LINES_PER_INVOICE = 5;
    private static final List<String> COUNTRIES =
            List.of("United Kingdom", "United Kingdom", "United Kingdom", "France", "Germany", "Netherlands");

    @Override
    public Stream<InvoiceLine> open() {
        return IntStream.range(0, count).mapToObj(this::line);
    }

    private InvoiceLine line(int index) {
        int invoice = index / LINES_PER_INVOICE;
        long day = (long) invoice * LINES_PER_INVOICE * DAYS / count;
        SplittableRandom ofInvoice = new SplittableRandom(seed * 1_000_003 + invoice);
        boolean cancelled = ofInvoice.nextInt(50) == 0;
        Long customer = ofInvoice.nextInt(4) == 0 ? null : ofInvoice.nextLong(12_000, 12_500);
        LocalDateTime time = OPENING.plusDays(day).plusMinutes(ofInvoice.nextInt(12 * 60));
        String country = COUNTRIES.get(ofInvoice.nextInt(COUNTRIES.size()));

        SplittableRandom ofLine = new SplittableRandom(ofInvoice.nextLong() + index);
        int product = ofLine.nextInt(400);
        boolean writtenOff = ofLine.nextInt(200) == 0;
        int quantity = ofLine.nextInt(1, 25);
        return new InvoiceLine(
                index + 1L,
                (cancelled ? "C" : "") + (500_000 + invoice),
                (20_000 + product) + (ofLine.nextInt(20) == 0 ? "a" : "A"),
                writtenOff ? null : "Product " + product,
                cancelled || writtenOff ? -quantity : quantity,
                time,
                BigDecimal.valueOf(product == 0 ? 1 : product * 50L - 10, 3),
                customer,
                country);
    }
}
