package dev.featwright.runtime.internal.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class ClassPathTest {

    private final long deployed = System.currentTimeMillis();

    @TempDir
    Path folder;

    @Test
    void aJarFromALaterZoneIsNotTakenForReplacedOnceItsTimeHasCome() throws IOException {
        assertThat(ClassPath.wasWrittenBetween(jarStamped(hour(9)), hour(1), hour(12)))
                .isFalse();
    }

    @Test
    void suchAJarIsNoticedIfItComesAfterTheStart() throws IOException {
        assertThat(ClassPath.wasWrittenBetween(jarStamped(hour(9)), hour(-1), hour(1)))
                .isTrue();
    }

    @Test
    void aFileServersClockThatIsAheadTellsNothing() throws IOException {
        assertThat(ClassPath.wasWrittenBetween(jarStamped(hour(0)), hour(-2), hour(-1)))
                .isFalse();
    }

    private File jarStamped(long time) throws IOException {
        Path jar = Files.createFile(folder.resolve("app.jar"));
        return Files.setLastModifiedTime(jar, FileTime.fromMillis(time)).toFile();
    }

    private long hour(int sinceDeployment) {
        return deployed + Duration.ofHours(sinceDeployment).toMillis();
    }
}
