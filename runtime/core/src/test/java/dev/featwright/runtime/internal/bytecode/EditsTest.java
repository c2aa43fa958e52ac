package dev.featwright.runtime.internal.bytecode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class EditsTest {

    private static final Pattern EDIT = Pattern.compile("\\[\\[(.*?)~(.*?)]]", Pattern.DOTALL);

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> relevantEditsChangeTheDigest() throws IOException {
        return edits("relevant-edits.txt", true);
    }

    @TestFactory
    Stream<DynamicTest> irrelevantEditsDoNot() throws IOException {
        return edits("irrelevant-edits.txt", false);
    }

    private Stream<DynamicTest> edits(String table, boolean changes) throws IOException {
        return Stream.of(Program.resource(table).split("\n--- ", -1)).skip(1).map(entry -> {
            String[] titleAndSource = entry.split("\n", 2);
            return dynamicTest(titleAndSource[0], () -> {
                Matcher edit = EDIT.matcher(titleAndSource[1]);
                assertThat(edit.find()).as("has an edit").isTrue();
                String before =
                        new Program(folder, edit.replaceAll("$1")).compile().digest("f");
                String after =
                        new Program(folder, edit.replaceAll("$2")).compile().digest("f");
                assertThat(!after.equals(before))
                        .as("changed by: " + titleAndSource[0])
                        .isEqualTo(changes);
            });
        });
    }

    /** Random call graphs, full of cycles: an edit changes the digests of just those methods that reach it. */
    @Test
    void anEditChangesExactlyItsCallers() throws Exception {
        Random random = new Random(17);
        List<String> names = IntStream.range(0, 24).mapToObj(i -> "m" + i).toList();
        for (int round = 0; round < 12; round++) {
            List<List<Integer>> calls = names.stream()
                    .map(name -> random.ints(random.nextInt(4), 0, names.size())
                            .boxed()
                            .toList())
                    .toList();
            int edited = random.nextInt(names.size());
            Map<String, String> before = callGraph(calls, -1, random).digests(names);
            List<String> shuffled = new ArrayList<>(names);
            Collections.shuffle(shuffled, random);
            Map<String, String> after = callGraph(calls, edited, random).digests(shuffled);
            for (int i = 0; i < names.size(); i++) {
                assertThat(!before.get("m" + i).equals(after.get("m" + i)))
                        .as("m%d changed by m%d in %s", i, edited, calls)
                        .isEqualTo(reaches(calls, i, edited, new BitSet()));
            }
        }
    }

    private Program callGraph(List<List<Integer>> calls, int edited, Random random) throws IOException {
        List<String> methods = new ArrayList<>();
        for (int i = 0; i < calls.size(); i++) {
            String sum =
                    calls.get(i).stream().map(callee -> " + m" + callee + "()").collect(Collectors.joining());
            methods.add("int m" + i + "() { return " + (i == edited ? "-a" : "a") + sum + "; }");
        }
        Collections.shuffle(methods, random);
        return new Program(folder, "record R(int a) {" + String.join("\n", methods) + "}").compile();
    }

    private static boolean reaches(List<List<Integer>> calls, int from, int to, BitSet seen) {
        seen.set(from);
        return from == to
                || calls.get(from).stream().anyMatch(next -> !seen.get(next) && reaches(calls, next, to, seen));
    }
}
