package dev.featwright.conformance.values;

import java.util.Locale;
import java.util.TimeZone;

/** Changes the JVM's zone and locale until it is closed. */
final class JvmDefaults implements AutoCloseable {
    private final TimeZone zone = TimeZone.getDefault();
    private final Locale locale = Locale.getDefault();

    JvmDefaults(String otherZone, String otherLocale) {
        TimeZone.setDefault(TimeZone.getTimeZone(otherZone));
        Locale.setDefault(Locale.forLanguageTag(otherLocale));
    }

    @Override
    public void close() {
        TimeZone.setDefault(zone);
        Locale.setDefault(locale);
    }
}
