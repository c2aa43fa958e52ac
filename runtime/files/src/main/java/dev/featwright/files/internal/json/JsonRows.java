package dev.featwright.files.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import dev.featwright.files.internal.text.TextFile;
import dev.featwright.runtime.internal.value.Literals;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/** Moves a parser from one row's object to the next, through documents and arrays. */
final class JsonRows implements Closeable {

    /** Reads the object at which the parser stands, to its end. */
    interface Visitor {
        void visit(JsonParser parser) throws IOException;
    }

    private final TextFile file;
    private final JsonParser parser;
    private final String rowsAt;
    private final List<String> path;

    /** How many keys of the path the parser is inside. */
    private int entered;

    private boolean found;

    JsonRows(TextFile file, String rowsAt) throws IOException {
        this.file = file;
        this.rowsAt = rowsAt;
        this.path = rowsAt.isEmpty() ? List.of() : List.of(rowsAt.split("\\.", -1));
        this.parser = Parsers.FACTORY.createParser(file.open());
    }

    /** Shows the next row to the visitor, if there is one. */
    boolean next(Visitor visitor) throws IOException {
        try {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (startsRow(token)) {
                    visitor.visit(parser);
                    return true;
                }
            }
            return false;
        } catch (JsonProcessingException e) {
            throw file.problem(
                    parser.currentLocation().getLineNr(),
                    Parsers.explain(e, parser, "the file ends inside a value. Copy or export it again."));
        }
    }

    long line() {
        return parser.currentTokenLocation().getLineNr();
    }

    private boolean startsRow(JsonToken token) throws IOException {
        boolean atRows = entered == path.size();
        if (token == JsonToken.FIELD_NAME) {
            enter();
        } else if (token == JsonToken.END_OBJECT) {
            leave();
        } else if (token == JsonToken.START_OBJECT) {
            found |= atRows;
            return atRows;
        } else if (token == JsonToken.START_ARRAY) {
            found |= atRows;
        } else if (token == JsonToken.VALUE_NULL) {
            found |= atRows;
        } else if (token.isScalarValue()) {
            throw file.problem(
                    line(),
                    Literals.of(parser.getText())
                            + " stands where a row should. Write each row as an object, in braces.");
        }
        return false;
    }

    /** Every object that is open here is on the path, so their number tells which of its keys comes next. */
    private void enter() throws IOException {
        int level = openObjects() - 1;
        if (parser.currentName().equals(path.get(level))) {
            entered = level + 1;
        } else {
            parser.nextToken();
            parser.skipChildren();
        }
    }

    private void leave() {
        entered = openObjects();
        if (entered == 0) {
            if (!found) {
                throw file.problem(
                        line(), "the document that ends here has nothing at " + rowsAt + ". Correct rowsAt(...).");
            }
            found = false;
        }
    }

    private int openObjects() {
        int objects = 0;
        for (JsonStreamContext level = parser.getParsingContext(); level != null; level = level.getParent()) {
            objects += level.inObject() ? 1 : 0;
        }
        return objects;
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }
}
