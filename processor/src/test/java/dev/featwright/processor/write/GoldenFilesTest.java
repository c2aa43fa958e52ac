package dev.featwright.processor.write;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the output for each kind of record. To accept a change, run with {@code -Dgolden.update}. */
class GoldenFilesTest {

    private static final Path GOLDEN = Output.FIXTURES.resolve("golden");

    @Test
    void theOutputIsWhatWasReviewed(@TempDir Path folder) throws IOException {
        List<Path> records = Output.sources(Output.FIXTURES.resolve("records"));
        Map<String, String> files = Output.compile(folder, records, "-Afeatwright.dialects=postgresql")
                .files();
        if (Boolean.getBoolean("golden.update")) {
            replaceGoldenFiles(files);
        }

        Map<String, String> golden = Output.read(GOLDEN);
        assertThat(files.keySet()).hasSize(5 * records.size()).isEqualTo(golden.keySet());
        files.forEach((name, text) -> assertThat(text)
                .as("%s (accept the change with -Dgolden.update)", name)
                .isEqualTo(golden.get(name)));
    }

    private static void replaceGoldenFiles(Map<String, String> files) throws IOException {
        for (Path old : Output.sources(Files.createDirectories(GOLDEN))) {
            Files.delete(old);
        }
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = GOLDEN.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.getValue());
        }
    }
}
