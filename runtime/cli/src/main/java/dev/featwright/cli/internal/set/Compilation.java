package dev.featwright.cli.internal.set;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import dev.featwright.cli.internal.OptionalPart;
import dev.featwright.cli.internal.Refusal;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** One run of the compiler and the processor, on a .java file and the sources that it uses. */
final class Compilation {

    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)\\s*;");

    private final Path file;
    private final Path classes;
    private final List<Path> sources = new ArrayList<>();

    Compilation(Path file, Path classes) {
        this.file = file;
        this.classes = classes;
    }

    /** Gives the compiler's warnings, or nothing. */
    String run() throws IOException {
        OptionalPart.PROCESSOR.require();
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw Refusal.failed("Compiling " + file + " needs a JDK, and this Java has no compiler.");
        }
        // The compiler says where the file is no UTF-8.
        String source = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        Matcher declared = PACKAGE.matcher(source);
        String packageName = declared.find() ? declared.group(1) : "";
        StringWriter printed = new StringWriter();
        boolean compiles;
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)) {
            JavaFileManager visible = new WithoutEarlierOutput(files, packageName, source);
            compiles = call((JavacTask)
                    javac.getTask(printed, visible, null, options(packageName), null, files.getJavaFileObjects(file)));
        }
        // The caret under a line counts a tab as one column.
        String messages = printed.toString().strip().replace('\t', ' ');
        if (!compiles) {
            throw Refusal.failed(file + " does not compile:\n" + messages);
        }
        return messages;
    }

    /** What it has read, but for the sources that were generated. */
    List<Path> sources() {
        return sources.stream().filter(source -> !source.startsWith(classes)).toList();
    }

    private boolean call(JavacTask task) {
        task.addTaskListener(new TaskListener() {
            @Override
            public void started(TaskEvent event) {
                if (event.getKind() == TaskEvent.Kind.PARSE) {
                    sources.add(Path.of(event.getSourceFile().toUri()).normalize());
                }
            }
        });
        return task.call();
    }

    private List<String> options(String packageName) {
        return List.of(
                "-classpath",
                System.getProperty("java.class.path"),
                "-sourcepath",
                sourceRoot(packageName).toString(),
                "-processor",
                OptionalPart.PROCESSOR.entryClass(),
                "-d",
                classes.toString(),
                "-implicit:class",
                "-Xprefer:source");
    }

    /** Where the classes that it uses are looked for. */
    private Path sourceRoot(String packageName) {
        Path folder = Objects.requireNonNull(file.toAbsolutePath().normalize().getParent());
        Path inside = Path.of(packageName.replace('.', '/'));
        return folder.endsWith(inside)
                ? folder.resolve("../".repeat(inside.getNameCount())).normalize()
                : folder;
    }
}
