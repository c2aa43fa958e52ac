package dev.featwright.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Small pieces of source that several writers need. */
final class Code {

    /** HotSpot does not compile a method of more than 8,000 bytes, and a column takes up to 40. */
    private static final int STEPS_PER_METHOD = 150;

    private Code() {}

    static MethodSpec noInstances() {
        return MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build();
    }

    /** Arguments one to a line, for after an opening parenthesis. */
    static CodeBlock lines(Stream<CodeBlock> arguments) {
        return arguments.map(argument -> CodeBlock.of("\n$L", argument)).collect(CodeBlock.joining(","));
    }

    /** Plain text that cannot end or alter a Javadoc comment. */
    static String javadoc(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("@", "&#64;")
                .replace("\\", "&#92;")
                .replace("*/", "*&#47;");
    }

    /** The method with the steps as its body. Where they are many, it calls private parts, which follow it. */
    static List<MethodSpec> inParts(MethodSpec method, List<CodeBlock> steps) {
        MethodSpec.Builder whole = method.toBuilder();
        if (steps.size() <= STEPS_PER_METHOD) {
            steps.forEach(whole::addCode);
            return List.of(whole.build());
        }
        String arguments = method.parameters().stream().map(ParameterSpec::name).collect(Collectors.joining(", "));
        List<MethodSpec> methods = new ArrayList<>();
        for (int start = 0; start < steps.size(); start += STEPS_PER_METHOD) {
            MethodSpec.Builder part = MethodSpec.methodBuilder(method.name() + "Part" + (methods.size() + 1))
                    .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                    .addParameters(method.parameters())
                    .addExceptions(method.exceptions());
            steps.subList(start, Math.min(steps.size(), start + STEPS_PER_METHOD))
                    .forEach(part::addCode);
            methods.add(part.build());
            whole.addStatement("$N($L)", methods.get(methods.size() - 1), arguments);
        }
        methods.add(0, whole.build());
        return methods;
    }
}
