package dev.featwright.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.featwright.processor.model.Field;
import dev.featwright.processor.model.SetModel;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes {@code OrderFeatureDao}: typed methods over the runtime's {@code FeatureStore}. */
record DaoWriter(SetModel set, SharedNames names) {

    TypeSpec.Builder write() {
        TypeName store = ParameterizedTypeName.get(Api.FEATURE_STORE, set.row(), names.features, names.key);
        TypeSpec.Builder type = TypeSpec.classBuilder(names.dao)
                .addModifiers(Modifier.FINAL)
                .addJavadoc(
                        "Reads and writes the features of {@link $T}. Thread-safe; its streams hold no connection.\n",
                        set.row())
                .addField(store, "store", Modifier.PRIVATE, Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(store, "store")
                        .addStatement("this.store = store")
                        .build());
        Api.ENTRIES.forEach(entry -> type.addMethod(on(entry)));
        boolean history = set.roles().eventTime().isPresent();
        boolean keyed = !set.key().isEmpty();
        if (keyed) {
            type.addMethod(forward("fetchDelta", streamOf(set.row()), "The source rows that a run would compute."));
        }
        type.addMethod(forward("fetchAll", streamOf(set.row()), "Every source row."));
        if (keyed) {
            type.addMethods(byKey(
                    "find",
                    generic(Optional.class, names.features),
                    history ? "The latest row with this key." : "The stored row with this key."));
            set.roles().eventTime().ifPresent(time -> type.addMethod(findAsOf(time)));
            type.addMethod(method(
                            "findAll",
                            generic(List.class, names.features),
                            "What {@code find} gives for each of these keys, in their order and each once.")
                    .addParameter(generic(Iterable.class, names.key), "keys")
                    .addStatement("return store.findAll(keys)")
                    .build());
        }
        type.addMethod(forward(
                "stream", streamOf(names.features), keyed ? "Every stored row, in key order." : "Every stored row."));
        type.addMethod(forward("count", TypeName.LONG, "How many rows are stored."));
        if (keyed) {
            type.addMethods(storing(
                    "upsert",
                    set.merges()
                            ? "Merges exactly these rows into the totals. No event is recorded, so give none that a run will read too."
                            : "Adds the rows that are new and updates those that differ, all or nothing."));
            type.addMethods(byKey(
                    "delete",
                    TypeName.BOOLEAN,
                    "Deletes " + (history ? "every" : "the") + " row with this key, and says whether there was one."));
        } else {
            type.addMethods(storing("insert", "Appends the rows, all or nothing."));
        }
        return type;
    }

    private MethodSpec on(Api.Entry entry) {
        return method("on", names.dao, entry.javadoc())
                .addModifiers(Modifier.STATIC)
                .addParameter(entry.type(), entry.parameter())
                .addStatement(
                        "return new $T($T.of($T.DEFINITION, $T.of($L)))",
                        names.dao,
                        Api.FEATURE_STORE,
                        names.featureSet,
                        Api.DATABASE,
                        entry.parameter())
                .build();
    }

    /** A composite key can be given whole or part by part. */
    private List<MethodSpec> byKey(String name, TypeName result, String javadoc) {
        MethodSpec.Builder byParts = method(name, result, javadoc);
        set.key().forEach(field -> byParts.addParameter(field.shape().type(), field.javaName()));
        String parts = set.key().stream().map(Field::javaName).collect(Collectors.joining(", "));
        if (set.key().size() == 1) {
            String store = parts.equals("store") ? "this.store" : "store";
            return List.of(
                    byParts.addStatement("return $L.$L($L)", store, name, parts).build());
        }
        return List.of(
                method(name, result, javadoc)
                        .addParameter(names.key, "key")
                        .addStatement("return store.$L(key)", name)
                        .build(),
                byParts.addStatement("return $L(new $T($L))", name, names.key, parts)
                        .build());
    }

    private MethodSpec findAsOf(Field time) {
        TypeName key = set.key().size() == 1 ? set.key().get(0).shape().type() : names.key;
        return method(
                        "findAsOf",
                        generic(Optional.class, names.features),
                        "The last row with this key whose time is not after the given one.")
                .addParameter(key, "key")
                .addParameter(time.shape().type(), "time")
                .addStatement(
                        "return store.findAsOf(key, out -> $L)", Values.writing(time.shape(), CodeBlock.of("time")))
                .build();
    }

    private List<MethodSpec> storing(String name, String javadoc) {
        return Stream.of(generic(Iterable.class, names.features), streamOf(names.features))
                .map(rows -> method(name, Api.RUN_REPORT, javadoc)
                        .addParameter(rows, "rows")
                        .addStatement("return store.$L(rows.iterator())", name)
                        .build())
                .toList();
    }

    private static MethodSpec forward(String name, TypeName result, String javadoc) {
        return method(name, result, javadoc)
                .addStatement("return store.$L()", name)
                .build();
    }

    private static MethodSpec.Builder method(String name, TypeName result, String javadoc) {
        return MethodSpec.methodBuilder(name)
                .addJavadoc("$L\n", javadoc)
                .addModifiers(Modifier.PUBLIC)
                .returns(result);
    }

    private static TypeName streamOf(TypeName element) {
        return generic(Stream.class, element);
    }

    private static TypeName generic(Class<?> type, TypeName argument) {
        return ParameterizedTypeName.get(ClassName.get(type), argument);
    }
}
