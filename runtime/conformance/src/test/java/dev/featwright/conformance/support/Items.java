package dev.featwright.conformance.support;

import dev.featwright.runtime.Pipeline;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The source of {@link Item}, where row n is (n, 'item n', n). */
public final class Items {

    private static final String DIGITS = IntStream.range(0, 10)
            .mapToObj(digit -> "SELECT " + digit + " AS d")
            .collect(Collectors.joining(" UNION ALL ", "(", ")"));

    private Items() {}

    /** Creates the source with the rows 1 to {@code rows}, and gives its pipeline. */
    public static Pipeline<Item, ItemFeatures, ItemFeatureDao> create(Db db, int rows) {
        db.execute("CREATE TABLE raw_items (id BIGINT, label TEXT, price DOUBLE PRECISION)");
        add(db, 1, rows);
        return ItemFeatureSet.on(db.jdbi());
    }

    public static void add(Db db, int first, int last) {
        db.execute(
                "INSERT INTO raw_items SELECT n, concat('item ', n), n FROM " + numbers(first, last) + " ORDER BY n");
    }

    /** A relation whose column {@code n} runs from {@code first} to {@code last}. */
    public static String numbers(int first, int last) {
        StringBuilder sum = new StringBuilder().append(first);
        StringJoiner digits = new StringJoiner(" CROSS JOIN ");
        for (int unit = 1; unit == 1 || unit <= last - first; unit *= 10) {
            sum.append(" + ").append(unit).append(" * d").append(unit).append(".d");
            digits.add(DIGITS + " AS d" + unit);
        }
        return "(SELECT " + sum + " AS n FROM " + digits + " WHERE " + sum + " <= " + last + ") AS numbers";
    }

    /** What row {@code id} of the source becomes. */
    public static ItemFeatures features(long id) {
        return new ItemFeatures(id, 2.0 * id, "#item " + id);
    }

    /** What the rows 1 to {@code rows} become. */
    public static List<ItemFeatures> upTo(int rows) {
        return LongStream.rangeClosed(1, rows).mapToObj(Items::features).toList();
    }

    /** The committed rows, read without the code under test. */
    public static List<ItemFeatures> stored(Db db) {
        return stored(db, "item_features");
    }

    public static List<ItemFeatures> stored(Db db, String table) {
        return db.rows("SELECT id, doubled, tag FROM " + table + " ORDER BY id").stream()
                .map(row -> row.split("\\|", -1))
                .map(row -> new ItemFeatures(Long.parseLong(row[0]), Double.parseDouble(row[1]), row[2]))
                .toList();
    }
}
