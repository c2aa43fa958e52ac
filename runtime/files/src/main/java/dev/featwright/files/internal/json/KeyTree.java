package dev.featwright.files.internal.json;

import dev.featwright.files.internal.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Tells which columns a key fills. Each key is looked up once. */
final class KeyTree {

    /** A key at some depth. */
    static final class Key {

        final String path;
        final int[] columns;

        /** Whether it is spelled as its columns are, and so wins over one that only resembles them. */
        final boolean exact;

        /** The columns that are nested inside its value. */
        final int[] below;

        /** For a key that fills none, the columns that it would fill if it were spelled a little otherwise. */
        final int[] resembled;

        private final Map<String, Key> children = new HashMap<>();

        private Key(String path, int[] columns, boolean exact, int[] below, int[] resembled) {
            this.path = path;
            this.columns = columns;
            this.exact = exact;
            this.below = below;
            this.resembled = resembled;
        }
    }

    /** An object that serves as a map may have new keys in every row. */
    private static final int KEPT_CHARS = 2_000_000;

    private static final int KEY_OVERHEAD = 50;

    private final List<String> columns;
    private final Names names;
    private final Map<String, List<Integer>> positions = new HashMap<>();
    private final List<String> parents = new ArrayList<>();
    private final List<Integer> columnOfParent = new ArrayList<>();
    private final Names parentNames;
    private final Predicate<String> mayBeMisspelt;
    private final Slips slips;
    private final Key root = new Key("", new int[0], false, new int[0], new int[0]);
    private int kept;

    KeyTree(List<String> columns, Predicate<String> mayBeMisspelt) {
        this.mayBeMisspelt = mayBeMisspelt;
        this.columns = columns;
        this.names = new Names(columns);
        for (int at = 0; at < columns.size(); at++) {
            String column = columns.get(at);
            positions.computeIfAbsent(column, none -> new ArrayList<>()).add(at);
            for (int dot = column.indexOf('.'); dot > 0; dot = column.indexOf('.', dot + 1)) {
                parents.add(column.substring(0, dot));
                columnOfParent.add(at);
            }
        }
        this.parentNames = new Names(parents);
        this.slips = new Slips(Stream.concat(columns.stream(), parents.stream()).toList());
    }

    Key root() {
        return root;
    }

    Key child(Key parent, String name) {
        Key key = parent.children.get(name);
        if (key == null) {
            key = lookUp(parent.path.isEmpty() ? name : parent.path + "." + name);
            if (kept < KEPT_CHARS) {
                kept += key.path.length() + KEY_OVERHEAD;
                parent.children.put(name, key);
            }
        }
        return key;
    }

    private Key lookUp(String path) {
        List<Integer> exact = positions.get(path);
        List<Integer> found = exact == null ? names.find(path) : exact;
        int[] below =
                parentNames.alike(path).stream().mapToInt(columnOfParent::get).toArray();
        int[] resembled = found.isEmpty() && below.length == 0 && mayBeMisspelt.test(path)
                ? slips.meantBy(path)
                        .map(at -> at < columns.size() ? at : columnOfParent.get(at - columns.size()))
                        .toArray()
                : new int[0];
        return new Key(path, found.stream().mapToInt(Integer::intValue).toArray(), exact != null, below, resembled);
    }

    String column(int at) {
        return columns.get(at);
    }
}
