package dev.featwright.delta.internal.read;

import dev.featwright.delta.internal.log.LiveFile;
import dev.featwright.delta.internal.log.Log;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import io.delta.kernel.Snapshot;
import io.delta.kernel.expressions.And;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;

/** The rows of one version that pass some filters. */
public record Selection(
        Log log, Snapshot snapshot, TableColumns columns, List<Condition> conditions, Partitions partitions) {

    public static Selection of(Log log, Snapshot snapshot, List<Filter> filters, Optional<ZoneId> partitionZone) {
        TableColumns columns = new TableColumns(log.name(), snapshot);
        return new Selection(
                log,
                snapshot,
                columns,
                filters.stream().map(filter -> Condition.of(filter, columns)).toList(),
                new Partitions(partitionZone));
    }

    /** Oldest first. Never empty, so that a record is checked against an empty table too. */
    public List<Source.Part> parts() {
        String terms = digest(snapshot.getMetadata().getId()
                + columns.spelledOut()
                + partitions.zone().map(ZoneId::getId).orElse("")
                + conditions.stream().map(Condition::spelledOut).sorted().toList());
        var skipping = conditions.stream().flatMap(it -> it.skipping().stream()).reduce(And::new);
        List<Source.Part> parts = log.files(snapshot, skipping).stream()
                .filter(file -> conditions.stream().noneMatch(condition -> condition.rulesOut(file, partitions)))
                .sorted(Comparator.comparingLong(LiveFile::modified)
                        .thenComparing(file -> file.location().uri()))
                .<Source.Part>map(file -> new FilePart(this, file, terms))
                .toList();
        return parts.isEmpty() ? List.of(noRows()) : parts;
    }

    private Source.Part noRows() {
        return new Source.Part() {
            @Override
            public String name() {
                return log.name();
            }

            @Override
            public Optional<String> version() {
                return Optional.empty();
            }

            @Override
            public Source.Rows open(Schema wanted, int batchRows) {
                wanted.columns().forEach(columns::find);
                List<String> names =
                        wanted.columns().stream().map(Column::source).distinct().toList();
                return Source.Part.of(name(), null, names, Stream::empty).open(wanted, batchRows);
            }
        };
    }

    private static String digest(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).toString();
    }

    /** A data file never changes. What its rows are does, with its deletion vector, the columns, the zone and the filters. */
    private record FilePart(Selection selection, LiveFile file, String terms) implements Source.Part {

        @Override
        public String name() {
            return file.location().toString();
        }

        @Override
        public Optional<String> version() {
            String deletions = file.deletions() == null ? "" : file.deletions().getUniqueId();
            return Optional.of(digest(String.valueOf(
                    List.of(terms, file.size(), file.modified(), deletions, new TreeMap<>(file.partition())))));
        }

        @Override
        public OptionalLong size() {
            return OptionalLong.of(file.size());
        }

        @Override
        public Source.Rows open(Schema wanted, int batchRows) {
            return new FileRows(selection, file, wanted, batchRows);
        }
    }
}
