package dev.featwright.conformance.model;

import dev.featwright.conformance.support.Db;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** The source table, its copy in memory, and the random changes that are made to both. */
final class Source {
    private static final long TICK = 250_000;
    private static final int LATE_TICKS = 20;

    /** In microseconds, and so also in ids. */
    static final long MOST_LATENESS = (LATE_TICKS + 1) * TICK;

    private static final List<String> ACCOUNTS = List.of("ab", "AB", "áb", "ab ", "c", "d", "e", "f");

    /** The rows that were edited with nothing to show it, which only {@link Fetch#ALL} promises to find. */
    final Set<String> quietlyEdited = new HashSet<>();

    /** The rows that only a prune removes. Their keys are not used again before it. */
    final Set<String> deleted = new HashSet<>();

    private final Connection connection;
    private final Subject subject;
    private final Random random;
    private final List<Entry> entries = new ArrayList<>();
    private long ticks = LATE_TICKS;
    private long serial;

    Source(Db db, Connection connection, Subject subject, Random random) {
        this.connection = connection;
        this.subject = subject;
        this.random = random;
        db.execute("CREATE TABLE entries (id BIGINT, code VARCHAR(20), lane INTEGER, account VARCHAR(10), changed_at "
                + db.pick("TEXT", "TIMESTAMP", "DATETIME(6)")
                + ", amount BIGINT, weight DOUBLE PRECISION, price DECIMAL(12, 2))");
    }

    List<Entry> entries() {
        return List.copyOf(entries);
    }

    /** Makes one change, and describes it. */
    String change() throws SQLException {
        if (entries.isEmpty()) {
            return insert(false);
        }
        Entry some = entries.get(random.nextInt(entries.size()));
        return switch (random.nextInt(14)) {
            case 0, 1, 2 -> insert(true);
            case 3, 4 -> subject.merges() ? insert(false) : edit(some);
            case 5 -> delete(some);
            case 6 -> mend();
            default -> insert(false);
        };
    }

    /** A row that no version can read has never been taken, so it is mended without a new time. */
    String mend() throws SQLException {
        List<Entry> unreadable =
                entries.stream().filter(entry -> entry.amount() == null).toList();
        for (Entry entry : unreadable) {
            remove(entry);
            add(entry.withAmount(7L));
        }
        return "mend " + unreadable.stream().map(Entry::id).toList();
    }

    private String insert(boolean late) throws SQLException {
        long moment = nextMoment() - (late ? random.nextInt(LATE_TICKS + 1) * TICK : 0);
        String account = ACCOUNTS.get(random.nextInt(ACCOUNTS.size()));
        Double weight = random.nextInt(5) == 0
                ? null
                : Double.valueOf(random.nextInt(-99, 100) / 10.0 * (random.nextInt(6) == 0 ? 1e13 : 1));
        BigDecimal price = random.nextInt(5) == 0 ? null : BigDecimal.valueOf(random.nextInt(-9_999, 100_000), 2);
        Entry entry = new Entry(moment, account, moment, amount(), weight, price);
        if (deleted.contains(subject.rowOf(entry)) || deleted.contains(account)) {
            return "nothing";
        }
        add(entry);
        return (late ? "insert late " : "insert ") + entry;
    }

    private String edit(Entry entry) throws SQLException {
        Entry edited = entry.withAmount(amount());
        if (subject == Subject.UPDATED_AT) {
            edited = edited.at(nextMoment());
        } else {
            quietlyEdited.add(subject.rowOf(entry));
        }
        remove(entry);
        add(edited);
        return "edit " + edited;
    }

    /** Prune goes by the key, so all the rows of one leave together. */
    private String delete(Entry some) throws SQLException {
        boolean byId = subject == Subject.PLAIN;
        for (Entry entry : entries()) {
            if (byId ? entry.id() == some.id() : entry.account().equals(some.account())) {
                remove(entry);
                deleted.addAll(List.of(subject.rowOf(entry), byId ? subject.rowOf(entry) : entry.account()));
            }
        }
        return "delete " + (byId ? some.id() : "'" + some.account() + "'");
    }

    private long nextMoment() {
        return ++ticks * TICK + ++serial;
    }

    private Long amount() {
        return switch (random.nextInt(20)) {
            case 0 -> null;
            case 1 -> Long.valueOf(Entry.UNLUCKY);
            case 2 -> Long.valueOf((1L << 53) + 1);
            default -> Long.valueOf(random.nextInt(-1000, 1000));
        };
    }

    private void add(Entry entry) throws SQLException {
        entries.add(entry);
        execute(
                "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                entry.id(),
                entry.code(),
                entry.lane(),
                entry.account(),
                entry.changedAt(),
                entry.amount(),
                entry.weight(),
                entry.price());
    }

    private void remove(Entry entry) throws SQLException {
        entries.remove(entry);
        execute("DELETE FROM entries WHERE id = ?", entry.id());
    }

    private void execute(String sql, Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < values.length; i++) {
                statement.setObject(i + 1, values[i]);
            }
            statement.executeUpdate();
        }
    }
}
