package dev.featwright.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeSpec;
import dev.featwright.processor.model.Dialect;
import dev.featwright.processor.model.SetModel;
import dev.featwright.processor.sql.SqlRenderer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Writes {@code OrderFeatureSql}: the statements, as text blocks. */
record SqlWriter(SetModel set, SharedNames names, Set<Dialect> dialects) {

    /** A string constant ends at 65,535 bytes, and a character may take three. */
    private static final int CHARACTERS_PER_CONSTANT = 21_000;

    TypeSpec.Builder write() {
        TypeSpec.Builder type = TypeSpec.classBuilder(names.sql)
                .addModifiers(Modifier.FINAL)
                .addJavadoc(
                        "The SQL that runs for {@link $T}. {@link $T} says what each part is for, and what fills the braces.\n",
                        set.row(),
                        Api.TEMPLATE)
                .addMethod(Code.noInstances());
        dialects.forEach(dialect -> type.addField(field(dialect)));
        return type;
    }

    private FieldSpec field(Dialect dialect) {
        CodeBlock.Builder templates =
                CodeBlock.builder().add("$T.of($T.$L)$>$>", Api.SQL_TEMPLATES, Api.DIALECT, dialect);
        SqlRenderer.render(set, dialect)
                .forEach((template, sql) ->
                        templates.add("\n.with($T.$L, $L)", Api.TEMPLATE, template, textBlocks(sql)));
        return FieldSpec.builder(Api.SQL_TEMPLATES, dialect.name(), Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .addJavadoc("For $L.\n", dialect.product())
                .initializer(templates.add("$<$<").build())
                .build();
    }

    private static CodeBlock textBlocks(String sql) {
        List<StringBuilder> constants = new ArrayList<>(List.of(new StringBuilder()));
        sql.lines().forEach(line -> {
            if (constants.get(constants.size() - 1).length() + line.length() > CHARACTERS_PER_CONSTANT) {
                constants.add(new StringBuilder());
            }
            constants.get(constants.size() - 1).append(line).append('\n');
        });
        return constants.stream()
                .map(text -> text.toString().replace("\\", "\\\\").replace("\"\"\"", "\"\"\\\""))
                .map(text -> CodeBlock.of("$>$>\"\"\"\n$L\"\"\"$<$<", text))
                .collect(CodeBlock.joining(", "));
    }
}
