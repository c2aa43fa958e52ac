package dev.featwright.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.featwright.processor.model.FeatureModel;
import dev.featwright.processor.model.SetModel;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes {@code OrderFeatureCompute}: the calls of the feature methods. */
record ComputeWriter(SetModel set, SharedNames names) {

    TypeSpec.Builder write() {
        MethodSpec write = MethodSpec.methodBuilder("write")
                .addJavadoc("Writes one row, in the order of the table's columns.\n")
                .addModifiers(Modifier.STATIC)
                .addParameter(set.row(), names.row)
                .addParameter(Api.ROW_WRITER, "out")
                .addParameters(names.collaboratorParameters())
                .addException(Exception.class)
                .build();
        Stream<Code.Step> head = set.roles().head().stream()
                .map(field -> Values.write(field.shape(), CodeBlock.of("$L.$L()", names.row, field.javaName())))
                .map(Code.Step::new);
        Stream<Code.Step> features = set.features().stream()
                .map(feature -> new Code.Step(step(feature), feature.fields().size()));
        List<Code.Step> steps = Stream.concat(head, features).toList();
        return TypeSpec.classBuilder(names.compute)
                .addModifiers(Modifier.FINAL)
                .addJavadoc("Computes the features of one {@link $T}, without a database.\n", set.row())
                .addMethod(Code.noInstances())
                .addMethod(compute())
                .addMethods(Code.inParts(write, steps));
    }

    private MethodSpec compute() {
        return MethodSpec.methodBuilder("compute")
                .addJavadoc("Gives the features exactly as the table would store them.\n")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(names.features)
                .addParameter(set.row(), names.row)
                .addParameters(names.collaboratorParameters())
                .addStatement(
                        "return $T.one($T.DEFINITION, $L, $L)",
                        Api.COMPUTE,
                        names.featureSet,
                        names.row,
                        names.computation())
                .build();
    }

    private CodeBlock step(FeatureModel feature) {
        String arguments = String.join(", ", names.arguments(feature.collaborators()));
        CodeBlock call = CodeBlock.of("$L.$L($L)", names.row, feature.method(), arguments);
        return feature.group()
                .map(group -> groupStep(feature, group, call))
                .orElseGet(() -> Values.write(feature.fields().get(0).shape(), call));
    }

    private CodeBlock groupStep(FeatureModel feature, FeatureModel.Group group, CodeBlock call) {
        CodeBlock variable = CodeBlock.of("$L", names.newVariable(feature.method()));
        CodeBlock value = call;
        if (group.optional() || group.required()) {
            value = CodeBlock.of("$T.$L($L)", Api.NULLS, group.optional() ? "orNull" : "required", call);
        }
        CodeBlock.Builder code = CodeBlock.builder().add("$T $L = $L;\n", group.type(), variable, value);
        for (int i = 0; i < feature.fields().size(); i++) {
            String component = group.components().get(i);
            CodeBlock part = group.required()
                    ? CodeBlock.of("$L.$L()", variable, component)
                    : Values.component(variable, group.type(), component);
            code.add(Values.write(feature.fields().get(i).shape(), part));
        }
        return code.build();
    }
}
