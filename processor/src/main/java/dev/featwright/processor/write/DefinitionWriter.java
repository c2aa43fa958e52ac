package dev.featwright.processor.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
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
import dev.featwright.processor.model.Surroundings;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes {@code OrderFeatureSet.DEFINITION}. */
final class DefinitionWriter {

    private final SetModel set;
    private final SharedNames names;
    private final CodeBlock.Builder calls = CodeBlock.builder();
    private final List<MethodSpec> parts = new ArrayList<>();

    DefinitionWriter(SetModel set, SharedNames names) {
        this.set = set;
        this.names = names;
    }

    void addTo(TypeSpec.Builder type, Set<Dialect> dialects, TypeSpec codec) {
        calls.add("\n.builder($T.class, $T.class, $T.class)", set.row(), names.features, names.key)
                .add("\n.contract($L)", Surroundings.CONTRACT)
                .add("\n.table($S)", set.table());
        set.source().ifPresent(source -> calls.add("\n.source($L)", SqlLiterals.of(source)));
        list("inputs", Api.COLUMN, set.inputs().stream().map(DefinitionWriter::input));
        call("key", set.key().stream().map(DefinitionWriter::stored));
        call("eventTime", set.roles().eventTime().stream().map(DefinitionWriter::stored));
        call("updatedAt", set.roles().updatedAt().stream().map(DefinitionWriter::stored));
        call("eventId", set.roles().eventId().stream().map(DefinitionWriter::column));
        list("features", Api.FORMULA, set.features().stream().flatMap(this::formulas));
        set.indexes().forEach(index -> call("index", index.stream().map(field -> CodeBlock.of("$S", field.column()))));
        call(
                "sql",
                dialects.stream()
                        .flatMap(dialect -> SqlWriter.constants(set, dialect))
                        .map(name -> CodeBlock.of("$T.$L", names.sql, name)));
        TypeName definition = ParameterizedTypeName.get(Api.DEFINITION, set.row(), names.features, names.key);
        type.addField(FieldSpec.builder(definition, "DEFINITION", Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                        .addJavadoc("The set's types, columns, descriptions and DDL.\n")
                        .initializer("$T$>$>$L\n.build(new $N())$<$<", Api.DEFINITION, calls.build(), codec)
                        .build())
                .addMethods(parts);
    }

    private void call(String method, Stream<CodeBlock> arguments) {
        CodeBlock joined = arguments.collect(CodeBlock.joining(", "));
        if (!joined.isEmpty()) {
            calls.add("\n.$L($L)", method, joined);
        }
    }

    /** A list that grows, so it has one item to a line. In a wide set it comes from methods of its own. */
    private void list(String method, ClassName itemType, Stream<CodeBlock> items) {
        boolean wide = set.inputs().size() + set.columns().size() > Code.COLUMNS_PER_METHOD;
        int number = 0;
        for (List<CodeBlock> part : Code.parts(items.toList(), item -> 1)) {
            CodeBlock lines = Code.lines(part.stream());
            if (wide) {
                String name = method + "Part" + ++number;
                calls.add("\n.$L($L())", method, name);
                parts.add(MethodSpec.methodBuilder(name)
                        .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                        .returns(ArrayTypeName.of(itemType))
                        .addCode("return new $T[] {$>$L,$<\n};\n", itemType, lines)
                        .build());
            } else {
                calls.add("\n.$L($>$>$L$<$<)", method, lines);
            }
        }
    }

    private Stream<CodeBlock> formulas(FeatureModel feature) {
        return feature.fields().stream().map(field -> {
            CodeBlock.Builder formula =
                    CodeBlock.builder().add("$T.of($S, $L)", Api.FORMULA, feature.method(), column(field));
            if (feature.version() != 0) {
                formula.add(".atVersion($L)", feature.version());
            }
            if (set.merges()) {
                CodeBlock state = set.state(feature, field)
                        .map(name -> CodeBlock.of(", $S", name))
                        .orElse(CodeBlock.of(""));
                formula.add(".mergedBy($T.$L$L)", Merge.class, feature.merge(), state);
            }
            return described(formula.build(), field);
        });
    }

    private static CodeBlock input(Field field) {
        return field.source().equals(field.column())
                ? column(field)
                : CodeBlock.of("$L.readFrom($S)", column(field), field.source());
    }

    private static CodeBlock stored(Field field) {
        return described(column(field), field);
    }

    private static CodeBlock described(CodeBlock subject, Field field) {
        return field.description().isEmpty()
                ? subject
                : CodeBlock.of("$L.describedAs($S)", subject, field.description());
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
