package dev.featwright.redis.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.featwright.redis.internal.link.Command;
import dev.featwright.redis.internal.link.Link;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import redis.clients.jedis.Protocol;

/** The names and types of a key, and of the cells that are stored under it. */
public record Columns(List<Column> key, List<Column> cells) {

    public static Columns of(Schema columns, int keyColumns) {
        List<Column> all = columns.columns();
        return new Columns(all.subList(0, keyColumns), all.subList(keyColumns, all.size()));
    }

    /** Empty if the table's head has none of this id. */
    public static Optional<Columns> fetch(Link link, Keyspace keyspace, long id) {
        Object text =
                link.call(Command.of(Protocol.Command.HGET, keyspace.head()).add(Keyspace.columnsField(id)));
        return Optional.ofNullable((byte[]) text).map(bytes -> parse(new String(bytes, UTF_8)));
    }

    private static Columns parse(String text) {
        String[] parts = text.split("\n\n", 2);
        return new Columns(parseLines(parts[0]), parseLines(parts[1]));
    }

    private static List<Column> parseLines(String text) {
        return text.lines()
                .map(line -> line.split(" ", 2))
                .map(words -> Column.of(words[1], ValueType.valueOf(words[0])))
                .toList();
    }

    public boolean hasKeyOf(Columns others) {
        return lines(key).equals(lines(others.key));
    }

    /** By name and type. */
    public List<Column> cellsNotIn(Columns others) {
        Set<String> theirs = others.cells.stream().map(Columns::line).collect(Collectors.toSet());
        return cells.stream().filter(cell -> !theirs.contains(line(cell))).toList();
    }

    public String text() {
        return lines(key) + "\n\n" + lines(cells);
    }

    private static String lines(List<Column> columns) {
        return columns.stream().map(Columns::line).collect(Collectors.joining("\n"));
    }

    static String line(Column column) {
        return column.type() + " " + column.name();
    }

    /** A digest, so a reader with the same columns need not ask for them. */
    public long id() {
        UUID digest = UUID.nameUUIDFromBytes(text().getBytes(UTF_8));
        return (digest.getMostSignificantBits() ^ digest.getLeastSignificantBits()) >>> 1;
    }
}
