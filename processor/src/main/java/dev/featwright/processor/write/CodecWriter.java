package dev.featwright.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.featwright.processor.model.Field;
import dev.featwright.processor.model.SetModel;
import dev.featwright.processor.model.Shape;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the class inside {@code OrderFeatureSet} that moves records in and out of batches. */
record CodecWriter(SetModel set, SharedNames names) {

    TypeSpec write() {
        CodeBlock row = construct(set.row(), set.inputs(), Values::readInput);
        CodeBlock features = FeaturesWriter.isWide(set)
                ? CodeBlock.of("new $T(in)", names.features)
                : construct(names.features, set.columns(), Values::readStored);
        List<Code.Step> key = set.key().size() == 1
                ? List.of(new Code.Step(Values.write(set.key().get(0).shape(), CodeBlock.of("key"))))
                : writeEach(set.key(), "key");
        // A record that has no package could not be told from a nested class of its name.
        return TypeSpec.classBuilder(set.row().simpleName().equals("BatchCodec") ? "RowCodec" : "BatchCodec")
                .addJavadoc("Reads and writes columns in the order in which the definition lists them.\n")
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .addSuperinterface(ParameterizedTypeName.get(Api.CODEC, set.row(), names.features, names.key))
                .addMethod(reader("readRow", set.row(), row))
                .addMethod(reader("readFeatures", names.features, features))
                .addMethods(Code.inParts(
                        writer("writeFeatures", names.features, "features"), writeEach(set.columns(), "features")))
                .addMethods(Code.inParts(writer("writeKey", names.key, "key"), key))
                .build();
    }

    /** Each read is labelled with its component, in the form that Error Prone checks. */
    private static CodeBlock construct(ClassName type, List<Field> fields, Function<Shape, CodeBlock> read) {
        Stream<CodeBlock> arguments =
                fields.stream().map(field -> CodeBlock.of("/* $L= */ $L", field.javaName(), read.apply(field.shape())));
        return CodeBlock.of("new $T($L)", type, Code.lines(arguments));
    }

    private static List<Code.Step> writeEach(List<Field> fields, String variable) {
        return fields.stream()
                .map(field -> Values.write(field.shape(), CodeBlock.of("$L.$L()", variable, field.javaName())))
                .map(Code.Step::new)
                .toList();
    }

    private static MethodSpec reader(String name, TypeName result, CodeBlock value) {
        return override(name)
                .returns(result)
                .addParameter(Api.ROW_READER, "in")
                .addStatement("return $L", value)
                .build();
    }

    private static MethodSpec writer(String name, TypeName type, String variable) {
        return override(name)
                .addParameter(type, variable)
                .addParameter(Api.ROW_WRITER, "out")
                .build();
    }

    private static MethodSpec.Builder override(String name) {
        return MethodSpec.methodBuilder(name).addAnnotation(Override.class).addModifiers(Modifier.PUBLIC);
    }
}
