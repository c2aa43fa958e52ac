package dev.featwright.runtime.internal.source;

import dev.featwright.runtime.Cells;
import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.plan.Part;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Records that the application holds, as one part without a version. */
public final class RecordSource implements Source, Source.Part {

    private static final String NAME = "Source.of";

    private final Supplier<Stream<? extends Record>> records;
    private final boolean repeatable;

    /** Present where the records can be looked at without a side effect. */
    private final Optional<Collection<? extends Record>> held;

    /** The classes that the readers expect, with the column of each component. */
    private final Map<Class<?>, Schema> expected;

    private RecordSource(
            Supplier<Stream<? extends Record>> records,
            boolean repeatable,
            Optional<Collection<? extends Record>> held,
            Map<Class<?>, Schema> expected) {
        this.records = records;
        this.repeatable = repeatable;
        this.held = held;
        this.expected = expected;
    }

    public static Source of(Iterable<? extends Record> records) {
        return new RecordSource(
                () -> StreamSupport.stream(records.spliterator(), false),
                true,
                records instanceof Collection<? extends Record> all ? Optional.of(all) : Optional.empty(),
                Map.of());
    }

    public static Source of(Stream<? extends Record> records) {
        AtomicBoolean used = new AtomicBoolean();
        Supplier<Stream<? extends Record>> once = () -> {
            if (used.getAndSet(true)) {
                throw new TransferException("The Stream that was given to Source.of has been read, and a Stream can be "
                        + "read only once. Make a new Source from a new Stream, or give Source.of a List.");
            }
            return records;
        };
        return new RecordSource(once, false, Optional.empty(), Map.of());
    }

    /** Tells a source of records whose they should be. Any other source stays as it is. */
    public static Source expecting(Source source, List<FeatureSetDefinition<?, ?, ?>> readers) {
        if (!(source instanceof RecordSource given)) {
            return source;
        }
        Map<Class<?>, Schema> expected = new LinkedHashMap<>();
        readers.forEach(reader -> expected.put(reader.rowType(), reader.inputs()));
        return new RecordSource(given.records, given.repeatable, given.held, expected);
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<Part> parts() {
        return List.of(this);
    }

    /** By the class of the first record. */
    @Override
    public Schema describe() {
        if (!repeatable) {
            return Source.super.describe();
        }
        try (Stream<? extends Record> all = records.get()) {
            return all.filter(Objects::nonNull)
                    .findFirst()
                    .map(first -> RecordColumns.of(first.getClass()))
                    .orElseThrow(() -> new TransferException(NAME + " has no record that could show its columns."));
        }
    }

    @Override
    public boolean isRepeatable() {
        return repeatable;
    }

    @Override
    public Optional<String> version() {
        return Optional.empty();
    }

    @Override
    public OptionalLong size() {
        return held.stream().mapToLong(Collection::size).findFirst();
    }

    @Override
    public Rows open(Schema columns, int batchRows) {
        Map<Class<?>, int[]> positions = new HashMap<>();
        Function<Class<?>, int[]> finder = type -> positions(type, columns);
        held.flatMap(all -> all.stream().limit(1).filter(Objects::nonNull).findFirst())
                .ifPresent(first -> positions.computeIfAbsent(first.getClass(), finder));
        return new ElementRows<Record>(NAME + ", row ", columns, batchRows, records, (record, batch, row, place) -> {
            int[] components = positions.computeIfAbsent(record.getClass(), finder);
            @Nullable Object[] values = RecordParts.of(record.getClass()).values(record, place);
            for (int column = 0; column < components.length; column++) {
                Cells.put(batch, row, column, values[components[column]]);
            }
        });
    }

    /** The component for each column. Those of the other pipelines in a group go by name. */
    private int[] positions(Class<?> type, Schema columns) {
        if (!expected.isEmpty() && !expected.containsKey(type)) {
            throw new TransferException(NAME + " was given a " + type.getName() + ", and the pipeline reads "
                    + expected.keySet().stream().map(Class::getName).collect(Collectors.joining(" or "))
                    + ". Map the records to that class first.");
        }
        List<Column> own = expected.getOrDefault(type, new Schema(List.of())).columns();
        List<String> sources = own.stream().map(Column::source).toList();
        return columns.columns().stream()
                .mapToInt(column -> sources.contains(column.source())
                        ? sources.indexOf(column.source())
                        : PartColumns.position(
                                type.getSimpleName(),
                                column,
                                RecordParts.of(type).names()))
                .toArray();
    }
}
