package dev.featwright.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import dev.featwright.processor.model.Field;
import java.util.List;
import javax.lang.model.element.Modifier;

/** {@code equals}, {@code hashCode} and {@code toString} that compare arrays by content, as a record's own do not. */
final class ValueMethods {

    private ValueMethods() {}

    /** {@code listing} is the calls that fill the runtime's {@code Components}. */
    static List<MethodSpec> of(ClassName type, List<Field> fields, CodeBlock listing) {
        NameAllocator members = new NameAllocator();
        fields.forEach(field -> members.newName(field.javaName(), field));
        String components = members.newName("components", type);
        TypeName nullableObject =
                ClassName.OBJECT.annotated(AnnotationSpec.builder(Api.NULLABLE).build());
        return List.of(
                override("equals", TypeName.BOOLEAN)
                        .addParameter(nullableObject, "other")
                        .addStatement("return other instanceof $1T that && $2L().equals(that.$2L())", type, components)
                        .build(),
                override("hashCode", TypeName.INT)
                        .addStatement("return $L().hashCode()", components)
                        .build(),
                override("toString", ClassName.get(String.class))
                        .addStatement("return $S + $L()", type.simpleName(), components)
                        .build(),
                components(components, listing).addModifiers(Modifier.PRIVATE).build());
    }

    static MethodSpec.Builder components(String name, CodeBlock listing) {
        return MethodSpec.methodBuilder(name)
                .returns(Api.COMPONENTS)
                .addStatement("return new $T()$L", Api.COMPONENTS, listing);
    }

    static CodeBlock listing(List<Field> fields) {
        CodeBlock.Builder calls = CodeBlock.builder();
        for (Field field : fields) {
            CodeBlock value = CodeBlock.of("$L", field.javaName());
            calls.add(
                    "\n.add($S, $L)",
                    field.javaName(),
                    field.type().isArray() ? Values.unwrap(field.shape(), value) : value);
        }
        return calls.build();
    }

    private static MethodSpec.Builder override(String name, TypeName result) {
        return MethodSpec.methodBuilder(name)
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(result);
    }
}
