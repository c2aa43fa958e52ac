package dev.featwright.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.featwright.processor.model.Scalar;
import dev.featwright.processor.model.Shape;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Elements;

/** Decides which Java types make columns, and which generated code can name. */
final class TypeReader {

    /** One-component records may wrap each other, and one may wrap itself. */
    static final int DEEPEST_WRAPPING = 8;

    private final Elements elements;
    private final TypeElement row;
    private final Findings findings;

    TypeReader(Elements elements, TypeElement row, Findings findings) {
        this.elements = elements;
        this.row = row;
        this.findings = findings;
    }

    /** Reports a type that makes no column. */
    Optional<Shape> shape(Member member) {
        if (!isUsable(member.type(), member)) {
            return Optional.empty();
        }
        int before = findings.count();
        Optional<Shape> shape = shape(member.type(), member, 0);
        if (shape.isEmpty() && findings.count() == before) {
            findings.add(Problem.UNSUPPORTED_TYPE, member.position(), member.label(), display(member.type()));
        }
        return shape;
    }

    private Optional<Shape> shape(TypeMirror type, Member member, int depth) {
        TypeKind kind = type.getKind();
        if (depth > DEEPEST_WRAPPING || !(kind.isPrimitive() || kind == TypeKind.ARRAY || kind == TypeKind.DECLARED)) {
            return Optional.empty();
        }
        TypeName name = TypeName.get(type);
        Optional<Scalar> scalar = Scalar.of(name);
        if (scalar.isPresent() || kind != TypeKind.DECLARED) {
            return scalar.map(found -> new Shape.Plain(name, found));
        }
        TypeElement declared = (TypeElement) ((DeclaredType) type).asElement();
        if (declared.getKind() == ElementKind.ENUM) {
            return Optional.of(new Shape.Plain(name, Scalar.ENUM));
        }
        Optional<TypeMirror> content = contentOfOptional(type);
        if (content.isPresent()) {
            return shape(content.get(), member, depth + 1)
                    .filter(inner -> !inner.hasOptional())
                    .map(Shape.OptionalOf::new);
        }
        return plainRecord(type)
                .filter(record -> record.getRecordComponents().size() == 1)
                .map(record -> record.getRecordComponents().get(0))
                .filter(component -> isUsable(component.asType(), member))
                .flatMap(component -> shape(component.asType(), member, depth + 1)
                        .map(inner -> new Shape.Wrapper(
                                ClassName.get(declared),
                                component.getSimpleName().toString(),
                                inner)));
    }

    static Optional<TypeMirror> contentOfOptional(TypeMirror type) {
        if (type.getKind() != TypeKind.DECLARED) {
            return Optional.empty();
        }
        DeclaredType declared = (DeclaredType) type;
        boolean optional =
                ((TypeElement) declared.asElement()).getQualifiedName().contentEquals("java.util.Optional");
        return optional
                ? declared.getTypeArguments().stream().findFirst().map(TypeMirror.class::cast)
                : Optional.empty();
    }

    /** A record that has no type parameters. */
    static Optional<TypeElement> plainRecord(TypeMirror type) {
        return Optional.of(type)
                .filter(candidate -> candidate.getKind() == TypeKind.DECLARED)
                .map(declared -> (TypeElement) ((DeclaredType) declared).asElement())
                .filter(element -> element.getKind() == ElementKind.RECORD
                        && element.getTypeParameters().isEmpty());
    }

    /** Reports a type, or a part of it, that does not exist yet or that generated code cannot see. */
    boolean isUsable(TypeMirror type, Member member) {
        switch (type.getKind()) {
            case ERROR -> {
                findings.add(Problem.UNRESOLVED_TYPE, member.position(), member.label(), type);
                return false;
            }
            case TYPEVAR -> {
                // Reported with the record or the method that declares it.
                return false;
            }
            case ARRAY -> {
                return isUsable(((ArrayType) type).getComponentType(), member);
            }
            case WILDCARD -> {
                WildcardType wildcard = (WildcardType) type;
                return Stream.of(wildcard.getExtendsBound(), wildcard.getSuperBound())
                        .allMatch(bound -> bound == null || isUsable(bound, member));
            }
            case DECLARED -> {
                DeclaredType declared = (DeclaredType) type;
                // What is hidden only because the record is has been reported with it.
                if (!isVisible(declared.asElement()) && !isHiddenWithRow(declared.asElement())) {
                    findings.add(Problem.HIDDEN_TYPE, member.position(), member.label(), display(type));
                    return false;
                }
                return declared.getTypeArguments().stream().allMatch(argument -> isUsable(argument, member));
            }
            default -> {
                return true;
            }
        }
    }

    /** Whether another class of the record's package can name a type. */
    boolean isVisible(Element type) {
        boolean samePackage = elements.getPackageOf(type).equals(elements.getPackageOf(row));
        return enclosing(type)
                .map(Element::getModifiers)
                .allMatch(modifiers ->
                        samePackage ? !modifiers.contains(Modifier.PRIVATE) : modifiers.contains(Modifier.PUBLIC));
    }

    private boolean isHiddenWithRow(Element type) {
        return !isVisible(row)
                && elements.getPackageOf(type).equals(elements.getPackageOf(row))
                && enclosing(type)
                        .filter(around -> around.getModifiers().contains(Modifier.PRIVATE))
                        .allMatch(around -> enclosing(row).anyMatch(around::equals));
    }

    /** Whether {@code throws Exception} covers a thrown type, or it needs no cover. */
    static boolean isExceptionOrError(TypeMirror thrown) {
        if (thrown.getKind() != TypeKind.DECLARED) {
            return thrown.getKind() != TypeKind.NONE;
        }
        TypeElement type = (TypeElement) ((DeclaredType) thrown).asElement();
        return type.getQualifiedName().contentEquals(Exception.class.getName())
                || type.getQualifiedName().contentEquals(Error.class.getName())
                || isExceptionOrError(type.getSuperclass());
    }

    /** A type and the types around it. */
    static Stream<Element> enclosing(Element type) {
        return Stream.iterate(type, element -> element instanceof TypeElement, Element::getEnclosingElement);
    }

    /** Without packages and annotations. */
    static String display(Object type) {
        return (type instanceof TypeMirror mirror && mirror.getKind() != TypeKind.ERROR ? TypeName.get(mirror) : type)
                .toString()
                .replaceAll("\\b(?:\\p{Ll}[\\w$]*\\.)+", "");
    }
}
