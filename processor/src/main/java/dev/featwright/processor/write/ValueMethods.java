package dev.featwright.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import dev.featwright.processor.model.Field;
import java.util.Arrays;
import java.util.List;
import javax.lang.model.element.Modifier;

/** {@code equals}, {@code hashCode} and {@code toString} that compare arrays by content, as a record's own do not. */
final class ValueMethods {

    private ValueMethods() {}

    static List<MethodSpec> of(ClassName type, List<Field> fields) {
        NameAllocator members = new NameAllocator();
        fields.forEach(field -> members.newName(field.javaName()));
        MethodSpec values = MethodSpec.methodBuilder(members.newName("values"))
                .addModifiers(Modifier.PRIVATE)
                .returns(Object[].class)
                .addStatement(
                        "return new Object[] {$L}", Code.lines(fields.stream().map(ValueMethods::content)))
                .build();
        return List.of(
                override("equals", TypeName.BOOLEAN)
                        .addParameter(
                                ClassName.OBJECT.annotated(
                                        AnnotationSpec.builder(Api.NULLABLE).build()),
                                "other")
                        .addStatement(
                                "return other instanceof $T row && $T.deepEquals($N(), row.$N())",
                                type,
                                Arrays.class,
                                values,
                                values)
                        .build(),
                override("hashCode", TypeName.INT)
                        .addStatement("return $T.deepHashCode($N())", Arrays.class, values)
                        .build(),
                override("toString", ClassName.get(String.class))
                        .addStatement("return $S + $T.deepToString($N())", type.simpleName(), Arrays.class, values)
                        .build(),
                values);
    }

    private static CodeBlock content(Field field) {
        CodeBlock value = CodeBlock.of("$L", field.javaName());
        return field.type().isArray() ? Values.unwrap(field.shape(), value) : value;
    }

    private static MethodSpec.Builder override(String name, TypeName result) {
        return MethodSpec.methodBuilder(name)
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(result);
    }
}
