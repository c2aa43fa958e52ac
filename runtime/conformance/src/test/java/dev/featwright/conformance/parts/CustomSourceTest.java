package dev.featwright.conformance.parts;

import static dev.featwright.conformance.support.Reports.counts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Pipelines;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Source;
import dev.featwright.testservers.Engine;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;

/** Holds the examples of docs/reference/source-rules.md. */
class CustomSourceTest {

    /** A service that has a page of rows for each day. */
    private static final class Api {
        final Map<String, List<List<Object>>> pages = new TreeMap<>();
        final List<String> fetched = new ArrayList<>();
        final Set<Thread> callers = ConcurrentHashMap.newKeySet();

        Set<String> days() {
            return pages.keySet();
        }

        String etag(String day) {
            return String.valueOf(pages.get(day));
        }

        Stream<List<Object>> rows(String day) {
            fetched.add(day);
            return pages.get(day).stream().peek(row -> callers.add(Thread.currentThread()));
        }
    }

    private final Api api = new Api();

    private Source source() {
        List<String> columns = List.of("id", "account", "amount", "day");
        Source source = Source.of(
                "billing api",
                () -> api.days().stream()
                        .map(day -> Source.Part.of(day, api.etag(day), columns, () -> api.rows(day)))
                        .toList());
        return source;
    }

    @OnEveryDatabase
    void readsNewPartsOnTheCallingThread(Db db) {
        Pipeline<?, ?, ?> pipeline = LineFeatureSet.on(db.jdbi()).from(source());
        api.pages.put("monday", Folder.rows(1, 2));
        pipeline.run();
        api.pages.put("tuesday", Folder.rows(3));

        assertThat(counts(pipeline.run())).isEqualTo("1 fetched, 1 inserted");
        assertThat(api.fetched).containsExactly("monday", "tuesday");
        assertThat(api.callers).containsExactly(Thread.currentThread());
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void aSourceThatSaysNothingOfThreadsIsReadOnTheCallers(Db db) {
        api.pages.put("monday", Folder.rows(1, 2));
        Source plain = new Source() {
            @Override
            public String name() {
                return "plain";
            }

            @Override
            public List<Part> parts() {
                return source().parts();
            }
        };

        assertThat(LineFeatureSet.on(db.jdbi()).from(plain).run().inserted()).isEqualTo(2);
        assertThat(api.callers).containsExactly(Thread.currentThread());
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void readsRecordsAndFeedsSeveralTables(Db db) {
        Jdbi jdbi = db.jdbi();
        List<Sets.Line> lines = List.of(new Sets.Line(7, "a", 7, LocalDate.EPOCH));
        api.pages.put("monday", Folder.rows(1, 2));
        Source source = source();

        RunReport report = LineFeatureSet.on(jdbi).from(Source.of(lines)).run();
        List<RunReport> reports =
                Pipelines.of(LineFeatureSet.on(jdbi), TotalFeatureSet.on(jdbi)).run(source);

        assertThat(report.inserted()).isOne();
        assertThat(reports).map(RunReport::inserted).containsExactly(2L, 1L);
        assertThat(api.fetched).containsExactly("monday");
        assertThat(api.callers).containsExactly(Thread.currentThread());
    }
}
