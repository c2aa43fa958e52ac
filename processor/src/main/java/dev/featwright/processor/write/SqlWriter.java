package dev.featwright.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeSpec;
import dev.featwright.processor.model.Dialect;
import dev.featwright.processor.model.SetModel;
import dev.featwright.processor.sql.SqlRenderer;
import dev.featwright.processor.sql.Template;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes {@code OrderFeatureSql}: the statements, as text blocks. */
record SqlWriter(SetModel set, SharedNames names, Set<Dialect> dialects) {

    /** A string constant ends at 65,535 bytes, and a character may take three. */
    private static final int CHARACTERS_PER_CONSTANT = 21_000;

    /** A dialect's constants: that of the feature table, and then that of the events taken if there is one. */
    static Stream<String> constants(SetModel set, Dialect dialect) {
        return Stream.concat(
                Stream.of(dialect.name()), set.eventsTable().stream().map(table -> dialect.name() + "_EVENTS"));
    }

    TypeSpec.Builder write() {
        TypeSpec.Builder type = TypeSpec.classBuilder(names.sql)
                .addModifiers(Modifier.FINAL)
                .addJavadoc(
                        "The SQL that runs for {@link $T}. {@link $T} explains each part, and what fills the braces.\n",
                        set.row(),
                        Api.TEMPLATE)
                .addMethod(Code.noInstances());
        for (Dialect dialect : dialects) {
            List<String> constants = constants(set, dialect).toList();
            type.addField(field(constants.get(0), "The feature table", dialect, SqlRenderer.features(set, dialect)));
            set.eventsTable()
                    .ifPresent(table -> type.addField(
                            field(constants.get(1), "The events taken", dialect, SqlRenderer.events(table, dialect))));
        }
        return type;
    }

    private static FieldSpec field(String name, String subject, Dialect dialect, Map<Template, String> statements) {
        CodeBlock.Builder templates =
                CodeBlock.builder().add("$T.of($T.$L)$>$>", Api.SQL_TEMPLATES, Api.DIALECT, dialect);
        statements.forEach(
                (template, sql) -> templates.add("\n.with($T.$L, $L)", Api.TEMPLATE, template, literals(sql)));
        return FieldSpec.builder(Api.SQL_TEMPLATES, name, Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .addJavadoc("$L, on $L.\n", subject, dialect.product())
                .initializer(templates.add("$<$<").build())
                .build();
    }

    /** The runtime strips a statement, so a text block may end with a line break. */
    private static CodeBlock literals(String sql) {
        if (SqlLiterals.isSimple(sql)) {
            return SqlLiterals.of(sql);
        }
        List<StringBuilder> constants = new ArrayList<>(List.of(new StringBuilder()));
        sql.lines().forEach(line -> {
            if (constants.get(constants.size() - 1).length() + line.length() > CHARACTERS_PER_CONSTANT) {
                constants.add(new StringBuilder());
            }
            constants.get(constants.size() - 1).append(line).append('\n');
        });
        return constants.stream().map(text -> SqlLiterals.of(text.toString())).collect(CodeBlock.joining(", "));
    }
}
