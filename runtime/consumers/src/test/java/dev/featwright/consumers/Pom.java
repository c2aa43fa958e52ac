package dev.featwright.consumers;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/** A {@code pom.xml} as it is written. */
record Pom(Path file) {

    static Pom in(Path folder) {
        return new Pom(folder.resolve("pom.xml"));
    }

    String artifact() {
        return texts("artifactId").get(0);
    }

    /** This one and the modules below it, but for those that skip the install, which their own modules inherit. */
    Stream<Pom> published() {
        return texts("properties/maven.install.skip").contains("true")
                ? Stream.empty()
                : Stream.concat(
                        Stream.of(this),
                        texts("modules/module").stream()
                                .flatMap(module ->
                                        in(file.resolveSibling(module)).published()));
    }

    /** The text of each element on a path from {@code <project>}, such as {@code modules/module}. */
    List<String> texts(String path) {
        String inAnyNamespace = "/*/" + path.replaceAll("[^/]+", "*[local-name()='$0']");
        try {
            NodeList found = (NodeList) XPathFactory.newInstance()
                    .newXPath()
                    .evaluate(inAnyNamespace, new InputSource(file.toUri().toString()), XPathConstants.NODESET);
            return IntStream.range(0, found.getLength())
                    .mapToObj(at -> found.item(at).getTextContent())
                    .toList();
        } catch (XPathExpressionException e) {
            throw new IllegalStateException("Cannot read " + file, e);
        }
    }
}
