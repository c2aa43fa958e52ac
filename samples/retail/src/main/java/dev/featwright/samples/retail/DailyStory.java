package dev.featwright.samples.retail;

import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import java.io.PrintWriter;
import java.sql.SQLException;
import java.util.Locale;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;

/** Keeps each customer's running totals, while the lines arrive one day at a time. */
record DailyStory(Jdbi jdbi, PrintWriter out) {

    private static final int DAYS_BETWEEN_REPORTS = 50;

    void tell(LineSource source) throws SQLException {
        RawLines raw = new RawLines(jdbi);
        raw.create();
        // A run reads only past the greatest line id taken, so its cost follows the day and not the table.
        Pipeline<Purchase, PurchaseFeatures, PurchaseFeatureDao> pipeline =
                PurchaseFeatureSet.on(jdbi).fetch(Fetch.sinceWatermark(0));

        out.format("1. Each day's lines arrive, and a run merges them into the totals. Guests are left out.%n%n");
        long day = 0;
        long arrived = 0;
        long fetched = 0;
        try (Stream<InvoiceLine> lines = source.open()) {
            for (Days days = new Days(lines.iterator()); days.hasNext(); ) {
                arrived += raw.append(days.next());
                RunReport report = pipeline.run();
                fetched += report.fetched();
                if (++day == 1 || day % DAYS_BETWEEN_REPORTS == 0 || !days.hasNext()) {
                    out.print(String.format(Locale.ROOT, "Day %d, %s", day, report)
                            .indent(3));
                    out.flush();
                }
            }
        }
        out.println();
        out.println((Figures.count("Days", day) + Figures.count("Lines", arrived) + Figures.count("  fetched", fetched))
                .indent(3));

        out.format("2. A default run checks every line, and takes any that came late with a smaller id.%n%n");
        out.println(pipeline.fetch(Fetch.DELTA).run().toString().indent(3));

        out.format("3. The stored totals.%n%n");
        out.println(CustomerSummary.of(pipeline.dao()).toString().indent(3));
    }
}
