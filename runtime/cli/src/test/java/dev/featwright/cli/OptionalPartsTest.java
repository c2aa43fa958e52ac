package dev.featwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Processes whose class path has none of the optional artifacts. */
@EnabledOnOs(OS.LINUX)
class OptionalPartsTest {

    private static final Pattern OPTIONAL = Pattern.compile(
            "(runtime/|featwright-)(schedule|redis|kafka|kinesis|server|streams|parquet|delta|mongodb|s3|azure|gcs)[/-]");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            schedule Stock --cron @daily --cron-zone UTC | schedule
            stream Stock --kafka 127.0.0.1:1 --topic a   | kafka
            stream Stock --kinesis a                     | kinesis
            serve Stock --port 0                         | server
            run Order --to redis                         | redis
            """)
    void aCommandNamesTheArtifactThatItLacks(String line, String artifact) throws Exception {
        assertThat(without(line).failed())
                .endsWith("needs the artifact dev.featwright:featwright-" + artifact + ". Add it to the class path.\n");
    }

    @Test
    void theOtherCommandsAndTheHelpWork() throws Exception {
        new Shop(folder).file("orders.csv", Shop.ORDERS);

        assertThat(without("--help").done()).contains("serve", "stream", "schedule");
        assertThat(without("run Order --from orders.csv --to copy.csv").done()).contains("3 inserted");
    }

    private Outcome without(String line) throws Exception {
        String classPath = Stream.of(System.getProperty("java.class.path").split(":", -1))
                .filter(OPTIONAL.asPredicate().negate())
                .collect(Collectors.joining(":"));
        Map<String, String> variables = Map.of("CLASSPATH", classPath, "FEATWRIGHT_URL", new Shop(folder).url());
        try (Child child = Child.of(folder, variables, (Object[]) line.split(" ", -1))) {
            return child.outcome();
        }
    }
}
