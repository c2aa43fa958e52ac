package dev.featwright.processor.read.bodies;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Lists what the methods of one record call. */
final class UseScanner extends TreeScanner<@Nullable Void, List<Use>> {

    private static final int ANY_COUNT = -1;

    private final String recordName;
    private final Volatiles volatiles;
    private final Map<String, List<ExecutableElement>> methods;

    /** The record's fields that hold a generator, or were filled from one or from the clock. */
    private final Map<String, Hazard.Kind> volatileFields = new HashMap<>();

    private final Set<String> locals = new HashSet<>();
    private int classDepth;

    UseScanner(TypeElement record, Volatiles volatiles) {
        this.recordName = record.getSimpleName().toString();
        this.volatiles = volatiles;
        this.methods = ElementFilter.methodsIn(record.getEnclosedElements()).stream()
                .collect(Collectors.groupingBy(method -> method.getSimpleName().toString()));
        ElementFilter.fieldsIn(record.getEnclosedElements()).stream()
                .filter(field -> Volatiles.isGenerator(field.asType().toString()))
                .forEach(field -> volatileFields.put(field.getSimpleName().toString(), Hazard.Kind.RANDOM));
    }

    /** Call it for each field, in order, before {@link #uses}. */
    void readInitializer(VariableTree field) {
        List<Use> uses = new ArrayList<>();
        locals.clear();
        scan(field.getInitializer(), uses);
        for (Use use : uses) {
            if (use instanceof Use.Read read) {
                volatileFields.putIfAbsent(field.getName().toString(), read.kind());
            }
        }
    }

    List<Use> uses(MethodTree method) {
        List<Use> uses = new ArrayList<>();
        locals.clear();
        scan(method.getParameters(), uses);
        scan(method.getBody(), uses);
        return uses;
    }

    @Override
    public @Nullable Void visitClass(ClassTree tree, List<Use> uses) {
        classDepth++;
        super.visitClass(tree, uses);
        classDepth--;
        return null;
    }

    @Override
    public @Nullable Void visitVariable(VariableTree tree, List<Use> uses) {
        locals.add(tree.getName().toString());
        return super.visitVariable(tree, uses);
    }

    @Override
    public @Nullable Void visitIdentifier(IdentifierTree tree, List<Use> uses) {
        String name = tree.getName().toString();
        Hazard.Kind kind = volatileFields.get(name);
        if (kind != null && !locals.contains(name)) {
            uses.add(new Use.Read(tree, kind, name));
        }
        return null;
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, List<Use> uses) {
        List<? extends ExpressionTree> arguments = tree.getArguments();
        if (tree.getMethodSelect() instanceof IdentifierTree name) {
            call(tree, "", name.getName().toString(), arguments, arguments.size(), uses);
        } else if (tree.getMethodSelect() instanceof MemberSelectTree select) {
            call(
                    tree,
                    text(select.getExpression()),
                    select.getIdentifier().toString(),
                    arguments,
                    arguments.size(),
                    uses);
        }
        return super.visitMethodInvocation(tree, uses);
    }

    @Override
    public @Nullable Void visitMemberReference(MemberReferenceTree tree, List<Use> uses) {
        call(tree, text(tree.getQualifierExpression()), tree.getName().toString(), List.of(), ANY_COUNT, uses);
        return super.visitMemberReference(tree, uses);
    }

    @Override
    public @Nullable Void visitNewClass(NewClassTree tree, List<Use> uses) {
        String type = text(tree.getIdentifier());
        volatiles
                .of(type, "new", tree.getArguments())
                .ifPresent(kind -> uses.add(new Use.Read(tree, kind, "new " + type + "()")));
        return super.visitNewClass(tree, uses);
    }

    private void call(
            Tree tree, String receiver, String name, List<? extends Tree> arguments, int count, List<Use> uses) {
        List<ExecutableElement> named = methods.getOrDefault(name, List.of());
        if (named.isEmpty() || !(receiver.isEmpty() || receiver.equals("this") || receiver.equals(recordName))) {
            String what = (receiver.isEmpty() ? "" : receiver + ".") + name + "()";
            volatiles.of(receiver, name, arguments).ifPresent(kind -> uses.add(new Use.Read(tree, kind, what)));
            return;
        }
        // Order::total is applied to other rows, and an inner class may have a method of the same name.
        List<ExecutableElement> fitting = named.stream()
                .filter(method -> count == ANY_COUNT
                        || method.isVarArgs()
                        || method.getParameters().size() == count)
                .filter(method ->
                        !receiver.equals(recordName) || method.getModifiers().contains(Modifier.STATIC))
                .toList();
        if (fitting.size() == 1 && classDepth == 0) {
            uses.add(new Use.Call(tree, fitting.get(0)));
        }
    }

    /** A name with its dots. Printing any other receiver would make a chain of calls quadratic. */
    private static String text(Tree tree) {
        if (tree instanceof MemberSelectTree select) {
            return text(select.getExpression()) + "." + select.getIdentifier();
        }
        return tree instanceof IdentifierTree name ? name.getName().toString() : "?";
    }
}
