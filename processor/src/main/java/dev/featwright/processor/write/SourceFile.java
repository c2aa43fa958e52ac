package dev.featwright.processor.write;

import java.io.IOException;
import java.io.Writer;
import javax.annotation.processing.Filer;
import javax.lang.model.element.Element;

/** The qualified name and the text of a generated class. */
public record SourceFile(String name, String text) {

    /** A file has its record as its one origin, so that Gradle can rebuild it alone. */
    public void writeTo(Filer filer, Element origin) throws IOException {
        try (Writer out = filer.createSourceFile(name, origin).openWriter()) {
            out.write(text);
        }
    }
}
