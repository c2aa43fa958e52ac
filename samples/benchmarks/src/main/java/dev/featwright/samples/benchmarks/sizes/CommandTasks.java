package dev.featwright.samples.benchmarks.sizes;

import dev.featwright.samples.benchmarks.files.Format;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Commands from their start to their end, through the launcher, on the record that {@code infer} writes. */
record CommandTasks(Site site, Path launcher) {

    void run() throws Exception {
        String file = Format.CSV.in(site.folder()).toString();
        String key = String.valueOf(site.sample().get(0).tripId());
        time("`infer`", site.rows(), "rows", "infer", file, "--to", "Ride.java");
        time("`run`", site.rows(), "inserted", "run", "Ride.java", "--from", file);
        time("`run`, nothing new", 0, "fetched", "run", "Ride.java", "--from", file);
        time("`status`", site.rows(), "rows", "status", "Ride.java");
        time("`get`", Long.parseLong(key), "trip_id", "get", "Ride.java", key);
        time("`export`", site.rows(), "rows", "export", "Ride.java", "--to", "rides.parquet");
        site.time("Command line", "`catalog`", 1, () -> {
            execute("catalog", "Ride.java", "--from", file, "--to", "rides.html");
            return Files.readString(site.folder().resolve("rides.html")).contains("ride_features") ? 1 : 0;
        });
    }

    private void time(String name, long expected, String field, String... arguments) throws Exception {
        site.time("Command line", name, expected, () -> {
            String printed = execute(arguments);
            return Pattern.compile('"' + field + "\":(\\d+)")
                    .matcher(printed)
                    .results()
                    .map(found -> Long.valueOf(found.group(1)))
                    .findFirst()
                    .orElseThrow(() -> new IllegalStateException("There is no " + field + " in " + printed));
        });
    }

    private String execute(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(launcher.toAbsolutePath().toString()));
        command.addAll(List.of(arguments));
        command.add("--json");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(site.folder().toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("FEATWRIGHT_URL", site.bench().url(""));
        builder.environment().remove("JAVA_OPTS");
        Process process = builder.start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(arguments[0] + " failed: " + printed);
        }
        return printed;
    }
}
