package dev.featwright.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.featwright.processor.model.Field;
import dev.featwright.processor.model.SetModel;
import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Writes {@code OrderFeatures}: one stored row. */
record FeaturesWriter(SetModel set, SharedNames names) {

    /** A constructor takes 255 slots, one of them for {@code this}, and a long or a double takes two. */
    private static final int PARAMETER_SLOTS = 254;

    /** Whether the row has too many columns to be a record. */
    static boolean isWide(SetModel set) {
        int slots = set.columns().stream()
                .map(field -> field.shape().type())
                .mapToInt(type -> type.equals(TypeName.LONG) || type.equals(TypeName.DOUBLE) ? 2 : 1)
                .sum();
        return slots > PARAMETER_SLOTS;
    }

    TypeSpec.Builder write() {
        List<Field> columns = set.columns();
        CodeBlock summary = CodeBlock.of(
                "One row of the table $L: the features of one {@link $T}.\n", Code.javadoc(set.table()), set.row());
        TypeSpec.Builder type = isWide(set) ? wideClass(summary) : record(names.features, summary, columns);
        if (set.key().size() > 1) {
            addKey(type);
        }
        if (isWide(set) || columns.stream().anyMatch(field -> field.type().isArray())) {
            type.addMethods(ValueMethods.of(names.features, columns));
        }
        if (!isWide(set) && columns.stream().anyMatch(field -> field.type().isArray())) {
            // Error Prone's warning is about the equals that has just been replaced.
            type.addAnnotation(AnnotationSpec.builder(SuppressWarnings.class)
                    .addMember("value", "$S", "ArrayRecordComponent")
                    .build());
        }
        return type;
    }

    private static TypeSpec.Builder record(ClassName name, CodeBlock summary, List<Field> fields) {
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder();
        CodeBlock.Builder tags = CodeBlock.builder();
        for (Field field : fields) {
            constructor.addParameter(Values.declaredType(field), field.javaName());
            tags.add("@param $L $L\n", field.javaName(), describe(field));
        }
        return TypeSpec.recordBuilder(name)
                .addJavadoc("$L\n$L", summary, tags.build())
                .recordConstructor(constructor.build());
    }

    private TypeSpec.Builder wideClass(CodeBlock summary) {
        TypeSpec.Builder type = TypeSpec.classBuilder(names.features)
                .addModifiers(Modifier.FINAL)
                .addJavadoc("$LIt is a class, as no record can have so many components.\n", summary);
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder().addParameter(Api.ROW_READER, "in");
        for (Field field : set.columns()) {
            type.addField(Values.declaredType(field), field.javaName(), Modifier.PRIVATE, Modifier.FINAL);
            constructor.addStatement("this.$L = $L", field.javaName(), Values.readStored(field.shape()));
            type.addMethod(MethodSpec.methodBuilder(field.javaName())
                    .addJavadoc("$L\n", describe(field))
                    .addModifiers(Modifier.PUBLIC)
                    .returns(Values.declaredType(field))
                    .addStatement("return $L", field.javaName())
                    .build());
        }
        return type.addMethod(constructor.build());
    }

    private void addKey(TypeSpec.Builder type) {
        type.addType(record((ClassName) names.key, CodeBlock.of("What identifies a row.\n"), set.key())
                .addModifiers(Modifier.PUBLIC)
                .build());
        if (set.columns().stream().noneMatch(field -> field.javaName().equals("key"))) {
            type.addMethod(MethodSpec.methodBuilder("key")
                    .addJavadoc("What identifies this row.\n")
                    .addModifiers(Modifier.PUBLIC)
                    .returns(names.key)
                    .addStatement(
                            "return new $T($L)",
                            names.key,
                            set.key().stream().map(Field::javaName).collect(Collectors.joining(", ")))
                    .build());
        }
    }

    private static String describe(Field field) {
        return Code.javadoc(field.description().isEmpty() ? "The column " + field.column() + "." : field.description());
    }
}
