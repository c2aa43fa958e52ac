package dev.featwright.processor.read;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.util.Elements;

/** Javadoc as plain text. */
record Descriptions(Elements elements) {

    private static final Pattern BLOCK_TAG = Pattern.compile("(?m)^\\s*@(?=\\w)");
    private static final Pattern MARKUP =
            Pattern.compile("\\{@\\w+\\s+#?((?:[^{}]|\\{[^{}]*})*)}|</?(?:p|b|i|em|strong|code|ul|ol|li|br)>");

    /** A method's description, or else what it says it returns. */
    String of(Element method) {
        List<String> blocks = blocks(method);
        return blocks.get(0).isEmpty() ? tag(blocks, "return ") : blocks.get(0);
    }

    /** A component is described by an {@code @param} tag of its record. */
    String ofComponent(Element component) {
        return tag(blocks(Member.owner(component)), "param " + component.getSimpleName() + " ");
    }

    private static String tag(List<String> blocks, String start) {
        return blocks.stream()
                .skip(1)
                .filter(block -> block.startsWith(start))
                .map(block -> block.substring(start.length()))
                .findFirst()
                .orElse("");
    }

    private List<String> blocks(Element element) {
        String comment = Objects.requireNonNullElse(elements.getDocComment(element), "");
        return Stream.of(BLOCK_TAG.split(comment, -1))
                .map(block -> MARKUP.matcher(block)
                        .replaceAll("$1")
                        .replaceAll("\\s+", " ")
                        .strip())
                .toList();
    }
}
