package dev.featwright.conformance.support;

import dev.featwright.runtime.RunReport;
import java.util.stream.Collectors;
import java.util.stream.Stream;

public final class Reports {

    private Reports() {}

    /** The counts that are not zero, as in {@code 3 fetched, 3 inserted}. */
    public static String counts(RunReport report) {
        return Stream.of(
                        report.fetched() + " fetched",
                        report.filtered() + " filtered",
                        report.inserted() + " inserted",
                        report.updated() + " updated",
                        report.unchanged() + " unchanged",
                        report.deleted() + " deleted")
                .filter(count -> !count.startsWith("0 "))
                .collect(Collectors.joining(", "));
    }
}
