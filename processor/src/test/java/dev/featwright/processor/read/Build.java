package dev.featwright.processor.read;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.featwright.processor.FeatwrightProcessor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Compiles one file of a user's, and shows the diagnostics under the lines that they point at. */
record Build(String source, Compilation compilation) {

    static final String MARK = "^ ";

    /** On the first line, so that line numbers stay as written. */
    private static final String PREAMBLE =
            "import dev.featwright.*; import java.math.*; import java.time.*; import java.util.*; ";

    private static final Pattern PACKAGE = Pattern.compile("^(package \\w+;)?");

    /** Stops before the generated code is compiled. */
    static Build check(String source, String... options) {
        return of(
                source,
                List.of(new FeatwrightProcessor()),
                Stream.concat(Stream.of("-proc:only"), Stream.of(options)).toList());
    }

    static Build of(String source, List<Processor> processors, List<String> options) {
        JavaFileObject file = JavaFileObjects.forSourceString(
                "Example", PACKAGE.matcher(source).replaceFirst("$1" + PREAMBLE));
        List<String> all = Stream.concat(Stream.of("-Xlint:all,-processing,-auxiliaryclass"), options.stream())
                .toList();
        return new Build(
                source,
                Compiler.javac().withProcessors(processors).withOptions(all).compile(file));
    }

    List<String> messages() {
        return compilation.diagnostics().stream().map(Build::describe).toList();
    }

    List<String> errors() {
        return compilation.errors().stream().map(Build::describe).toList();
    }

    /** A diagnostic that is in no line of the user's file comes first. */
    String annotated() {
        List<String> lines = source.lines().toList();
        StringBuilder text = new StringBuilder();
        for (int line = 0; line <= lines.size(); line++) {
            text.append(line == 0 ? "" : lines.get(line - 1) + "\n");
            for (Diagnostic<? extends JavaFileObject> diagnostic : compilation.diagnostics()) {
                boolean inSource = diagnostic.getSource() != null
                        && diagnostic.getSource().getName().endsWith("Example.java");
                if (line == (inSource ? Math.max(0, diagnostic.getLineNumber()) : 0)) {
                    text.append(MARK).append(describe(diagnostic)).append('\n');
                }
            }
        }
        return text.toString();
    }

    static String resource(String name) {
        try {
            return Files.readString(path(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Path path(String resource) {
        return Path.of("src/test/resources/dev/featwright/processor/read", resource);
    }

    /** A Java literal. */
    static String quote(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
    }

    /** The compiler's own wording differs between versions, so its code stands in. */
    private static String describe(Diagnostic<? extends JavaFileObject> diagnostic) {
        String message = diagnostic.getCode().endsWith("proc.messager")
                ? diagnostic.getMessage(Locale.ROOT).lines().findFirst().orElse("")
                : diagnostic.getCode();
        return diagnostic.getKind().name().toLowerCase(Locale.ROOT) + ": " + message;
    }
}
