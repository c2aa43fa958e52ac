package dev.featwright.cli.internal.print;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import org.slf4j.ILoggerFactory;
import org.slf4j.IMarkerFactory;
import org.slf4j.event.Level;
import org.slf4j.helpers.BasicMarkerFactory;
import org.slf4j.helpers.NOPLogger;
import org.slf4j.helpers.NOPMDCAdapter;
import org.slf4j.spi.MDCAdapter;
import org.slf4j.spi.SLF4JServiceProvider;

/**
 * Hands what Featwright's libraries log to a long-running command, which hides passwords in it. The launcher names it in
 * the property {@code slf4j.provider}. It is no registered service, so an application keeps its own logging.
 */
public final class LibraryLog implements SLF4JServiceProvider {

    private static final List<BiConsumer<Level, String>> LISTENERS = new CopyOnWriteArrayList<>();

    /** Gives what ends the listening. */
    public static Runnable listen(BiConsumer<Level, String> listener) {
        LISTENERS.add(listener);
        return () -> LISTENERS.remove(listener);
    }

    static void tell(Level level, String message) {
        LISTENERS.forEach(listener -> listener.accept(level, message));
    }

    @Override
    public ILoggerFactory getLoggerFactory() {
        return name -> name.startsWith("dev.featwright.") ? new LibraryLogger() : NOPLogger.NOP_LOGGER;
    }

    @Override
    public IMarkerFactory getMarkerFactory() {
        return new BasicMarkerFactory();
    }

    @Override
    public MDCAdapter getMDCAdapter() {
        return new NOPMDCAdapter();
    }

    @Override
    public String getRequestedApiVersion() {
        return "2.0";
    }

    @Override
    public void initialize() {}
}
