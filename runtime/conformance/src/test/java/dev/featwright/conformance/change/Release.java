package dev.featwright.conformance.change;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.runtime.Pipeline;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import javax.tools.ToolProvider;

/** One build of an application, whose classes have the same names as those of its other builds. */
final class Release implements AutoCloseable {

    private final URLClassLoader classes;

    /** Compiles the sources, which are given by class name, with the processor. */
    Release(Path folder, Map<String, String> sources) throws IOException {
        String classPath = System.getProperty("java.class.path");
        List<String> arguments =
                new ArrayList<>(List.of("-g", "-d", folder.toString(), "-cp", classPath, "-processorpath", classPath));
        Files.createDirectories(folder);
        for (Map.Entry<String, String> source : sources.entrySet()) {
            arguments.add(Files.writeString(folder.resolve(source.getKey() + ".java"), source.getValue())
                    .toString());
        }
        ByteArrayOutputStream messages = new ByteArrayOutputStream();

        int status =
                ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments.toArray(String[]::new));

        assertThat(status).as("%s", messages).isZero();
        classes = new URLClassLoader(new URL[] {folder.toUri().toURL()}, Release.class.getClassLoader());
    }

    /** It runs unaudited, since the audit knows only the SQL that was generated with the tests. */
    Pipeline<?, ?, ?> pipeline(String featureSet, Db db) throws ReflectiveOperationException {
        return (Pipeline<?, ?, ?>) classes.loadClass(featureSet)
                .getMethod("on", DataSource.class)
                .invoke(null, db.database().dataSource());
    }

    @Override
    public void close() throws IOException {
        classes.close();
    }
}
