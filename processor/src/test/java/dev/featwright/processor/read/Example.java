package dev.featwright.processor.read;

import dev.featwright.processor.FeatwrightProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One case of a file in {@code cases}: a heading {@code === title | options}, then a source with each diagnostic under
 * its line. {@code <<n times text>>} repeats the text, with {@code #} counting.
 */
record Example(String title, List<String> options, String expected) {

    private static final Pattern REPEAT = Pattern.compile("<<(\\d+) times (.*?)>>");

    static List<Example> all() throws IOException {
        try (Stream<Path> files = Files.list(Build.path("cases"))) {
            return files.sorted()
                    .flatMap(file -> in(file.getFileName().toString()).stream())
                    .toList();
        }
    }

    static List<Example> in(String file) {
        return Stream.of(Build.resource("cases/" + file).split("(?m)^=== ", -1))
                .skip(1)
                .map(text -> {
                    List<String> heading =
                            List.of(text.substring(0, text.indexOf('\n')).split(" \\| ", -1));
                    String body = text.substring(text.indexOf('\n') + 1).stripTrailing() + "\n";
                    return new Example(heading.get(0), heading.subList(1, heading.size()), body);
                })
                .toList();
    }

    String source() {
        return expected.lines().filter(line -> !line.startsWith(Build.MARK)).collect(Collectors.joining("\n"));
    }

    Build build() {
        String expanded = REPEAT.matcher(source())
                .replaceAll(repeat -> IntStream.range(0, Integer.parseInt(repeat.group(1)))
                        .mapToObj(i -> repeat.group(2).replace("#", String.format(Locale.ROOT, "%04d", i)))
                        .collect(Collectors.joining(" ")));
        List<String> resolved = options.stream()
                .map(option -> option.replace("$SHOP", Build.path("shop.sql").toString()))
                .toList();
        return new Build(
                source(),
                Build.of(expanded, List.of(new FeatwrightProcessor()), resolved).compilation());
    }

    @Override
    public String toString() {
        return title;
    }
}
