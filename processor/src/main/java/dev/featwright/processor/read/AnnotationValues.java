package dev.featwright.processor.read;

import dev.featwright.Feature;
import dev.featwright.processor.read.marks.Marks;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Reports an attribute that the compiler could not evaluate. Reading such an annotation would throw. */
record AnnotationValues(Findings findings) {

    /** What javac and Eclipse's compiler both give for such a value. */
    private static final String ERRONEOUS = "<error>";

    private static final String OUR_PACKAGE = Feature.class.getPackageName();

    /** Of the record, its members, and the components of the records that make its columns. */
    boolean areSound(TypeElement record) {
        int before = findings.count();
        check(record, Position.of(record), record.getSimpleName().toString());

        Member.componentsOf(record).stream().flatMap(Member::layers).forEach(this::check);
        for (ExecutableElement method : Member.otherMethodsOf(record)) {

            Member member = Member.of(method);
            (Marks.isMarked(method) ? withParts(member, record) : Stream.of(member)).forEach(this::check);
        }
        return findings.count() == before;
    }

    private static Stream<Member> withParts(Member feature, TypeElement record) {
        Stream<Member> parts = TypeReader.plainRecord(
                        TypeReader.contentOfOptional(feature.type()).orElse(feature.type()))
                .filter(group -> !group.equals(record))
                .stream()
                .flatMap(group -> Member.componentsOf(group).stream())
                .flatMap(part -> part.within(feature).layers());
        return Stream.concat(Stream.of(feature), parts);
    }

    private void check(Member member) {
        if (check(member.element(), member.position(), member.label())) {
            member.accessor().ifPresent(accessor -> check(accessor, member.position(), member.label()));
        }
    }

    private boolean check(Element element, Position position, String label) {
        int before = findings.count();
        for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
            TypeElement type = (TypeElement) mirror.getAnnotationType().asElement();
            if (type.getQualifiedName().contentEquals(OUR_PACKAGE + "." + type.getSimpleName())) {
                for (ExecutableElement attribute : ElementFilter.methodsIn(type.getEnclosedElements())) {
                    AnnotationValue value = mirror.getElementValues().get(attribute);
                    Position at = new Position(element, mirror, value);
                    if (value == null
                            ? attribute.getDefaultValue() == null
                            : at.leaves().anyMatch(AnnotationValues::isErroneous)) {
                        findings.add(
                                Problem.UNRESOLVED_VALUE,
                                element.equals(position.element()) ? at : position,
                                attribute.getSimpleName(),
                                type.getSimpleName(),
                                label);
                    }
                }
            }
        }
        return findings.count() == before;
    }

    private static boolean isErroneous(Position leaf) {
        return leaf.value() == null || ERRONEOUS.equals(leaf.value().getValue());
    }
}
