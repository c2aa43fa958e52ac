package dev.featwright.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The quick start of a README: a command that installs, whole files, a command that runs them, and what it prints. */
record QuickStart(String text) {

    /** A block whose first line is a comment with the file's name. */
    private static final Pattern FILE = Pattern.compile("(?s)```(?:xml|java)\n((?:<!--|//) (\\S+).*?)```");

    static QuickStart in(Path checkout) throws IOException {
        String readme = Files.readString(checkout.resolve("README.md"));
        int start = readme.indexOf("\n## Quick start\n");
        return new QuickStart(readme.substring(start, readme.indexOf("\n## ", start + 1)));
    }

    void install(Project clone) throws IOException, InterruptedException {
        command(0, clone);
    }

    void writeFiles(Project project) throws IOException {
        for (MatchResult file : FILE.matcher(text).results().toList()) {
            project.write(file.group(2), file.group(1));
        }
    }

    void assertRuns(Project project) throws IOException, InterruptedException {
        assertThat(blocks("text")).hasSize(1);
        assertThat(withoutTimes(command(1, project)))
                .contains(withoutTimes(blocks("text").get(0)));
    }

    private String command(int index, Project project) throws IOException, InterruptedException {
        assertThat(blocks("sh")).hasSize(2).allMatch(block -> block.matches("mvn [^\n]*\n"));
        return project.maven(blocks("sh")
                        .get(index)
                        .substring("mvn ".length())
                        .strip()
                        .split(" +", -1))
                .succeeded();
    }

    private List<String> blocks(String language) {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(text)
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    private static String withoutTimes(String printed) {
        return printed.replaceAll(" in [\\d,]+ ms", "");
    }
}
