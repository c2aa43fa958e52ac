package dev.featwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class ScheduleTest {

    @TempDir
    Path folder;

    @Test
    void itFollowsAFileThroughAFailedRun() throws Exception {
        Shop shop = new Shop(folder);
        Path orders = shop.file("orders.csv", Shop.ORDERS);

        try (Child child = Child.of(
                folder,
                Map.of("FEATWRIGHT_URL", shop.url()),
                "schedule",
                "Order",
                "--from",
                orders,
                "--cron",
                "* * * * * *",
                "--cron-zone",
                "UTC",
                "--json")) {
            child.await(() -> child.out().contains("\"inserted\":3"));
            replace(orders, Shop.ORDERS + "4,many,1,2024-06-03,\n");
            child.await(() -> child.out().contains("\"event\":\"failed\""));
            replace(orders, Shop.ORDERS + "4,5,1,2024-06-03,\n");
            child.await(() -> child.out().contains("\"inserted\":1"));

            Outcome outcome = child.terminate();
            assertThat(outcome.events("failed").get(0).at("/error/message").asText())
                    .contains("many");
            assertThat(outcome.events("stopped")).singleElement().satisfies(last -> {
                assertThat(last.get("failed").asInt())
                        .isEqualTo(outcome.events("failed").size());
                assertThat(last.get("runs").asInt() - last.get("failed").asInt())
                        .isEqualTo(outcome.events("run").size());
            });
        }
        assertThat(shop.column("SELECT order_id FROM order_features")).containsExactly("1", "2", "3", "4");
    }

    @Test
    void itSaysAtOnceWhenItWillRunAndWhyThatWouldFail() throws Exception {
        try (Child child = Child.of(
                folder,
                Map.of("FEATWRIGHT_URL", new Shop(folder).url()),
                "schedule",
                "Order",
                "--cron",
                "30 2 29 FEB *",
                "--cron-zone",
                "Europe/Berlin")) {
            child.await(() -> child.out().contains("-02-29T02:30:00+01:00."));

            Outcome outcome = child.terminate();
            assertThat(outcome.err()).contains("A run would fail now.", "raw_orders");
            assertThat(outcome.out()).endsWith("Stopped. Runs: 0, of which 0 failed.\n");
        }
    }

    @Test
    void sigtermLetsTheRunAtHandFinish() throws Exception {
        Shop shop = new Shop(folder);
        try (Child child = stalled(shop, "5m")) {
            child.signal("TERM");
            // Longer than any other command is given.
            Thread.sleep(2500);
            Files.createFile(folder.resolve("go"));

            assertThat(child.outcome().out()).contains("2 inserted").endsWith("Runs: 1, of which 0 failed.\n");
        }
        assertThat(shop.column("SELECT id FROM stalling_features")).containsExactly("1", "2");
    }

    @Test
    void aRunThatOutlastsTheStopTimeoutIsRolledBack() throws Exception {
        Shop shop = new Shop(folder);
        try (Child child = stalled(shop, "100ms")) {
            Outcome outcome = child.terminate();

            assertThat(outcome.out() + outcome.err()).contains("Stopped");
        }
        assertThat(shop.call("status", "Stalling", "--json")
                        .json()
                        .at("/tables/0/rows")
                        .toString())
                .isEqualTo("0");
        assertThat(folder).isDirectoryNotContaining("glob:**-journal");
    }

    private Child stalled(Shop shop, String stopTimeout) throws Exception {
        shop.file("amounts.csv", "id,amount\n1,1\n2,1\n");
        List<String> command = Child.java(
                "-Dstall.at=2",
                "schedule",
                "Stalling",
                "--from",
                "amounts.csv",
                "--url",
                shop.url(),
                "--cron",
                "@yearly",
                "--cron-zone",
                "UTC",
                "--run-at-start",
                "--stop-timeout",
                stopTimeout);
        Child child = Child.start(folder, command);
        child.await(() -> Files.exists(folder.resolve("stalled")));
        return child;
    }

    private void replace(Path file, String text) throws IOException {
        Files.move(Files.writeString(folder.resolve("next"), text), file, StandardCopyOption.ATOMIC_MOVE);
    }
}
