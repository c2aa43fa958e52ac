package dev.featwright.files.internal.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.featwright.files.internal.text.Cell;
import dev.featwright.files.internal.text.Limits;
import dev.featwright.files.internal.text.Lines;
import dev.featwright.files.internal.text.RowText;
import dev.featwright.runtime.internal.value.Literals;
import java.io.CharArrayWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The values that one object has for some columns. All other values are skipped. */
final class ObjectCells {

    private final KeyTree keys;
    private final RowText text;
    private final Cell[] cells;
    private final KeyTree.@Nullable Key[] filledBy;
    private final boolean[] seen;
    private final List<KeyTree.Key> suspects = new ArrayList<>();
    private final List<KeyTree.Key> parents = new ArrayList<>();
    private int firstUnseen;

    /** An object is refused if it lacks a column, and has a key that {@code mayBeMisspelt} and is one slip from it. */
    ObjectCells(Lines lines, List<String> columns, Predicate<String> mayBeMisspelt) {
        this.keys = new KeyTree(columns, mayBeMisspelt);
        this.text = new RowText(lines);
        this.cells = Stream.generate(Cell::new).limit(columns.size()).toArray(Cell[]::new);
        this.filledBy = new KeyTree.Key[cells.length];
        this.seen = new boolean[cells.length];
    }

    /** A column that no row has had so far, or -1. */
    int firstUnseen() {
        while (firstUnseen < seen.length && seen[firstUnseen]) {
            firstUnseen++;
        }
        return firstUnseen < seen.length ? firstUnseen : -1;
    }

    /** Reads the object at which the parser stands, to its end. */
    void read(JsonParser parser, long line) throws IOException {
        text.start(line);
        for (int column = 0; column < cells.length; column++) {
            cells[column].mark(Cell.Kind.ABSENT);
            filledBy[column] = null;
        }
        try {
            readObject(parser, keys.root());
            for (int at = 0; at < suspects.size(); at++) {
                requireNotMisspelt(suspects.get(at));
            }
        } finally {
            suspects.clear();
            parents.clear();
        }
    }

    private void requireNotMisspelt(KeyTree.Key key) {
        if (IntStream.of(key.resembled).allMatch(column -> filledBy[column] == null) && !isBesideItsLikeness(key)) {
            throw text.problem("the key " + Literals.of(key.path) + " may be misspelt, as there is none for column \""
                    + keys.column(key.resembled[0]) + "\". Correct it, or if it is another field, give otherKeys("
                    + Literals.of(key.path) + ").");
        }
    }

    /** Whether it resembles the key of a nested object, which is there too but holds none of the columns. */
    private boolean isBesideItsLikeness(KeyTree.Key key) {
        return parents.stream()
                .anyMatch(parent ->
                        Arrays.equals(parent.below, key.resembled) && !key.path.startsWith(parent.path + "."));
    }

    private void readObject(JsonParser parser, KeyTree.Key parent) throws IOException {
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            KeyTree.Key key = keys.child(parent, name);
            JsonToken token = parser.nextToken();
            if (key.below.length > 0) {
                parents.add(key);
            }
            if (key.columns.length > 0) {
                readValue(parser, token, key);
            } else if (token == JsonToken.START_OBJECT && key.below.length > 0) {
                readObject(parser, key);
            } else {
                if (key.resembled.length > 0 && token != JsonToken.VALUE_NULL) {
                    suspects.add(key);
                }
                parser.skipChildren();
            }
            if (token == JsonToken.VALUE_NULL) {
                for (int column : key.below) {
                    seen[column] = true;
                }
            }
        }
    }

    private void readValue(JsonParser parser, JsonToken token, KeyTree.Key key) throws IOException {
        if (token.isScalarValue()) {
            Cell.Kind kind = token == JsonToken.VALUE_STRING
                    ? Cell.Kind.STRING
                    : token == JsonToken.VALUE_NULL ? Cell.Kind.ABSENT : Cell.Kind.LITERAL;
            fill(key, parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength(), kind);
            return;
        }
        char[] nested = copy(parser);
        fill(key, nested, 0, nested.length, Cell.Kind.LITERAL);
        if (token == JsonToken.START_OBJECT && key.below.length > 0) {
            try (JsonParser again = Parsers.FACTORY.createParser(nested)) {
                again.nextToken();
                readObject(again, key);
            }
        }
    }

    /** An object or an array as compact JSON, with its numbers as they were spelled. */
    private char[] copy(JsonParser parser) throws IOException {
        CharArrayWriter copy = new CharArrayWriter();
        try (JsonGenerator out = Parsers.FACTORY.createGenerator(copy)) {
            int depth = 0;
            for (JsonToken token = parser.currentToken(); ; token = parser.nextToken()) {
                if (token.isNumeric()) {
                    out.writeNumber(parser.getText());
                } else {
                    out.copyCurrentEvent(parser);
                }
                depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
                if (copy.size() > Limits.FIELD_CHARS) {
                    throw text.fieldTooLong();
                } else if (depth == 0) {
                    break;
                }
            }
        }
        return copy.toCharArray();
    }

    private void fill(KeyTree.Key key, char[] chars, int offset, int length, Cell.Kind kind) {
        for (int column : key.columns) {
            KeyTree.Key earlier = filledBy[column];
            if (earlier != null && earlier.exact == key.exact) {
                throw text.problem("the row has two keys for column \"" + keys.column(column) + "\": "
                        + Literals.of(earlier.path) + " and " + Literals.of(key.path) + ". Remove one.");
            }
            if (earlier == null || key.exact) {
                text.fill(cells[column], chars, offset, length, kind);
                filledBy[column] = key;
                seen[column] = true;
            }
        }
    }

    Cell cell(int column) {
        return cells[column];
    }

    RowText text() {
        return text;
    }
}
