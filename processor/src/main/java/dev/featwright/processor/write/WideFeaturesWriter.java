package dev.featwright.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.featwright.processor.model.Field;
import dev.featwright.processor.model.SetModel;
import java.util.List;
import javax.lang.model.element.Modifier;

/**
 * Writes {@code OrderFeatures} as a class, where no record could hold it. Only a constructor can set final fields, so
 * they are spread over nested classes to keep each constructor short.
 */
record WideFeaturesWriter(SetModel set, SharedNames names) {

    TypeSpec.Builder write(CodeBlock summary) {
        TypeSpec.Builder type = TypeSpec.classBuilder(names.features)
                .addModifiers(Modifier.FINAL)
                .addJavadoc("$LIt is a class, as no record can have so many components.\n", summary);
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder().addParameter(Api.ROW_READER, "in");
        CodeBlock.Builder listing = CodeBlock.builder();
        List<List<Field>> parts = Code.parts(set.columns(), field -> 1);
        for (int number = 1; number <= parts.size(); number++) {
            List<Field> fields = parts.get(number - 1);
            ClassName part = names.features.nestedClass("Part" + number);
            String variable = "part" + number;
            type.addField(part, variable, Modifier.PRIVATE, Modifier.FINAL).addType(part(part, fields));
            fields.forEach(field -> type.addMethod(accessor(variable, field)));
            constructor.addStatement("$L = new $T(in)", variable, part);
            listing.add("\n.addAll($L.components())", variable);
        }
        return type.addMethod(constructor.build())
                .addMethods(ValueMethods.of(names.features, set.columns(), listing.build()));
    }

    private static MethodSpec accessor(String part, Field field) {
        MethodSpec.Builder method = MethodSpec.methodBuilder(field.javaName())
                .addModifiers(Modifier.PUBLIC)
                .returns(Values.declaredType(field))
                .addStatement("return $L.$L", part, field.javaName());
        if (!field.description().isEmpty()) {
            method.addJavadoc("$L\n", Javadoc.text(field.description()));
        }
        return method.build();
    }

    private static TypeSpec part(ClassName name, List<Field> fields) {
        TypeSpec.Builder type =
                TypeSpec.classBuilder(name).addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL);
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder().addParameter(Api.ROW_READER, "in");
        for (Field field : fields) {
            type.addField(Values.declaredType(field), field.javaName(), Modifier.FINAL);
            constructor.addStatement("this.$L = $L", field.javaName(), Values.readStored(field.shape()));
        }
        return type.addMethod(constructor.build())
                .addMethod(ValueMethods.components("components", ValueMethods.listing(fields))
                        .build())
                .build();
    }
}
