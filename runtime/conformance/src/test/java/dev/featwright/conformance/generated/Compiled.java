package dev.featwright.conformance.generated;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.jdbi.v3.core.Jdbi;

/** Classes of the package {@code made}, written by a test and compiled with every warning as an error. */
record Compiled(Path classes, URLClassLoader loader) implements AutoCloseable {

    static Compiled of(Path folder, Map<String, String> sources) throws IOException {
        Path classes = Files.createDirectory(folder.resolve("classes"));
        List<String> arguments = new ArrayList<>(List.of("-Xlint:all,-path", "-Xdoclint:all,-missing", "-Werror"));
        arguments.addAll(List.of("-encoding", "UTF-8", "-d", classes.toString()));
        arguments.addAll(List.of("-cp", System.getProperty("java.class.path")));
        arguments.addAll(List.of("-processor", "dev.featwright.processor.FeatwrightProcessor"));
        arguments.add(
                Files.writeString(folder.resolve("Types.java"), Kind.TYPES).toString());
        for (Map.Entry<String, String> source : sources.entrySet()) {
            Path file = folder.resolve(source.getKey() + ".java");
            arguments.add(Files.writeString(file, "package made;\n" + Kind.IMPORTS + source.getValue())
                    .toString());
        }
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments.toArray(String[]::new));
        assertThat(log.toString(StandardCharsets.UTF_8)).isEmpty();
        assertThat(status).isZero();
        return new Compiled(
                classes, new URLClassLoader(new URL[] {classes.toUri().toURL()}));
    }

    /** The audit behind {@link Db#jdbi()} knows only the SQL of sets that were compiled with the tests. */
    static Jdbi jdbi(Db db) {
        return Jdbi.create(db.database().dataSource());
    }

    /** Calls the one static method of this name. */
    Object call(String type, String name, Object... arguments) throws ReflectiveOperationException {
        Method method = Stream.of(loader.loadClass("made." + type).getDeclaredMethods())
                .filter(candidate -> candidate.getName().equals(name))
                .findFirst()
                .orElseThrow();
        try {
            return method.invoke(null, arguments);
        } catch (InvocationTargetException e) {
            throw new AssertionError(type + "." + name + " failed", e.getCause());
        }
    }

    @Override
    public void close() throws IOException {
        loader.close();
    }
}
