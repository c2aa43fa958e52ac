package dev.featwright.conformance.parts;

import dev.featwright.runtime.Source;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.plan.Part;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Files in memory, with a header line. It notes which are opened. */
final class Folder implements Source {

    static final List<String> COLUMNS = List.of("id", "account", "amount", "day");

    private final String name;
    private final Map<String, List<List<Object>>> files = new TreeMap<>();
    private final List<String> opened = new CopyOnWriteArrayList<>();
    private final Set<String> leftOut = new HashSet<>();

    Folder(String name) {
        this.name = name;
    }

    static List<Object> row(long id, String account, Object amount) {
        return List.of(id, account, amount, LocalDate.of(2026, 1, 1).plusDays(3 * id));
    }

    /** One row for each id, with the id as its amount. */
    static List<List<Object>> rows(long... ids) {
        return LongStream.of(ids).mapToObj(id -> row(id, "a", id)).toList();
    }

    Folder put(String file, List<List<Object>> rows) {
        files.put(file, List.copyOf(rows));
        return this;
    }

    Folder put(String file, long... ids) {
        return put(file, rows(ids));
    }

    /** As a narrower pattern would. */
    Folder leaveOut(String file) {
        files.remove(file);
        leftOut.add(file);
        return this;
    }

    Map<String, List<List<Object>>> files() {
        return files;
    }

    /** Those since the last call. */
    List<String> takeOpened() {
        List<String> taken = List.copyOf(opened);
        opened.clear();
        return taken;
    }

    /** The same rows in one part, of which nothing is recorded. */
    Source asOnePart() {
        return Source.of(
                "all",
                () -> List.of(Part.of(
                        "all", null, COLUMNS, () -> files.values().stream().flatMap(List::stream))));
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean leavesOut(String part) {
        return leftOut.contains(part);
    }

    @Override
    public boolean isThreadBound() {
        return false;
    }

    @Override
    public List<Part> parts() {
        return files.entrySet().stream()
                .<Part>map(file -> new File(file.getKey(), file.getValue(), opened))
                .toList();
    }

    private record File(String name, List<List<Object>> rows, List<String> opened) implements Part {

        @Override
        public Optional<String> version() {
            return Optional.of(rows.toString());
        }

        @Override
        public Rows open(Schema columns, int batchRows) {
            opened.add(name);
            Rows values = Part.of(name, null, COLUMNS, rows::stream).open(columns, batchRows);
            return new Rows() {
                @Override
                public @Nullable Batch next() {
                    return values.next();
                }

                @Override
                public String locate(int row) {
                    String place = values.locate(row);
                    return name + ", line " + (Long.parseLong(place.substring(place.lastIndexOf(' ') + 1)) + 1);
                }

                @Override
                public void close() {
                    values.close();
                }
            };
        }
    }
}
