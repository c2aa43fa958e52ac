package dev.featwright.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.featwright.Merge;
import dev.featwright.processor.model.ColumnType;
import dev.featwright.processor.model.Dialect;
import dev.featwright.processor.model.FeatureModel;
import dev.featwright.processor.model.Field;
import dev.featwright.processor.model.SetModel;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes {@code OrderFeatureSet}: the definition, and the way to a pipeline. */
record SetWriter(SetModel set, SharedNames names, Set<Dialect> dialects) {

    TypeSpec.Builder write() {
        TypeSpec codec = new CodecWriter(set, names).write();
        TypeName pipeline = ParameterizedTypeName.get(Api.PIPELINE, set.row(), names.features, names.dao);
        TypeSpec.Builder type = TypeSpec.classBuilder(names.featureSet)
                .addModifiers(Modifier.FINAL)
                .addJavadoc(
                        "Keeps the table $L current with the features of {@link $T}.\n",
                        Code.javadoc(set.table()),
                        set.row())
                .addField(definition(codec))
                .addMethod(Code.noInstances());
        for (Api.Entry entry : Api.ENTRIES) {
            type.addMethod(MethodSpec.methodBuilder("on")
                    .addJavadoc("$L\n", entry.javadoc())
                    .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                    .returns(pipeline)
                    .addParameter(entry.type(), entry.parameter())
                    .addParameters(names.collaboratorParameters())
                    .addStatement(
                            "return pipeline($T.of($L)$L)", Api.DATABASE, entry.parameter(), names.trailingArguments())
                    .build());
        }
        return type.addMethod(MethodSpec.methodBuilder("pipeline")
                        .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                        .returns(pipeline)
                        .addParameter(Api.DATABASE, "database")
                        .addParameters(names.collaboratorParameters())
                        .addStatement(
                                "return $T.of(DEFINITION, database, $L, $T::new)",
                                Api.PIPELINE,
                                names.computation(),
                                names.dao)
                        .build())
                .addType(codec);
    }

    private FieldSpec definition(TypeSpec codec) {
        CodeBlock.Builder code = CodeBlock.builder()
                .add("$T$>$>", Api.DEFINITION)
                .add("\n.builder($T.class, $T.class, $T.class)", set.row(), names.features, names.key)
                .add("\n.table($S)", set.table());
        set.source().ifPresent(source -> code.add("\n.source($S)", source));
        call(code, "inputs", set.inputs().stream().map(SetWriter::input));
        call(code, "key", set.key().stream().map(SetWriter::stored));
        set.roles().eventTime().ifPresent(field -> code.add("\n.eventTime($L)", stored(field)));
        set.roles().updatedAt().ifPresent(field -> code.add("\n.updatedAt($L)", stored(field)));
        call(code, "eventId", set.roles().eventId().stream().map(SetWriter::column));
        call(
                code,
                "features",
                set.features().stream()
                        .flatMap(feature -> feature.fields().stream().map(field -> formula(feature, field))));
        for (List<Field> index : set.indexes()) {
            code.add(
                    "\n.index($L)",
                    index.stream()
                            .map(field -> CodeBlock.of("$S", field.column()))
                            .collect(CodeBlock.joining(", ")));
        }
        call(
                code,
                "sql",
                dialects.stream()
                        .flatMap(dialect -> SqlWriter.constants(set, dialect))
                        .map(name -> CodeBlock.of("$T.$L", names.sql, name)));
        code.add("\n.build(new $N())$<$<", codec);
        TypeName type = ParameterizedTypeName.get(Api.DEFINITION, set.row(), names.features, names.key);
        return FieldSpec.builder(type, "DEFINITION", Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .addJavadoc("The set's types, columns, descriptions and DDL.\n")
                .initializer(code.build())
                .build();
    }

    private static void call(CodeBlock.Builder code, String method, Stream<CodeBlock> arguments) {
        CodeBlock lines = Code.lines(arguments);
        if (!lines.isEmpty()) {
            code.add("\n.$L($>$>$L$<$<)", method, lines);
        }
    }

    private CodeBlock formula(FeatureModel feature, Field field) {
        CodeBlock.Builder formula =
                CodeBlock.builder().add("$T.of($S, $L)", Api.FORMULA, feature.method(), stored(field));
        if (feature.version() != 0) {
            formula.add(".atVersion($L)", feature.version());
        }
        if (set.merges()) {
            CodeBlock state = set.state(feature, field)
                    .map(name -> CodeBlock.of(", $S", name))
                    .orElse(CodeBlock.of(""));
            formula.add(".mergedBy($T.$L$L)", Merge.class, feature.merge(), state);
        }
        return formula.build();
    }

    private static CodeBlock input(Field field) {
        return field.source().equals(field.column())
                ? column(field)
                : CodeBlock.of("$L.readFrom($S)", column(field), field.source());
    }

    private static CodeBlock stored(Field field) {
        return field.description().isEmpty()
                ? column(field)
                : CodeBlock.of("$L.describedAs($S)", column(field), field.description());
    }

    private static CodeBlock column(Field field) {
        if (field.type() == ColumnType.DECIMAL) {
            return CodeBlock.of("$T.decimal($S, $L, $L)", Api.COLUMN, field.column(), field.precision(), field.scale());
        }
        return field.length().isPresent()
                ? CodeBlock.of(
                        "$T.text($S, $L)",
                        Api.COLUMN,
                        field.column(),
                        field.length().getAsInt())
                : CodeBlock.of("$T.of($S, $T.$L)", Api.COLUMN, field.column(), Api.VALUE_TYPE, field.type());
    }
}
