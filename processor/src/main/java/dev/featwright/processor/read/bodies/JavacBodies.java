package dev.featwright.processor.read.bodies;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.featwright.processor.read.marks.Marks;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Follows each feature's calls through its record's own methods. */
final class JavacBodies implements Bodies {

    private final Trees trees;

    JavacBodies(ProcessingEnvironment environment) {
        this.trees = Trees.instance(environment);
    }

    @Override
    public List<Hazard> hazards(TypeElement record) {
        TreePath path = trees.getPath(record);
        if (path == null || !(path.getLeaf() instanceof ClassTree declaration)) {
            return List.of();
        }
        CompilationUnitTree file = path.getCompilationUnit();
        Map<Element, MethodTree> methods = new LinkedHashMap<>();
        for (Tree member : declaration.getMembers()) {
            if (member instanceof MethodTree method && method.getBody() != null) {
                Element element = trees.getElement(new TreePath(path, method));
                if (element != null && element.getKind() == ElementKind.METHOD) {
                    methods.put(element, method);
                }
            }
        }
        Set<String> zones = ElementFilter.fieldsIn(record.getEnclosedElements()).stream()
                .filter(field -> Volatiles.isZone(field.asType().toString()))
                .map(field -> field.getSimpleName().toString())
                .collect(Collectors.toSet());
        UseScanner scanner = new UseScanner(record, new Volatiles(file, name -> isDeclaredAround(record, name), zones));
        for (Tree member : declaration.getMembers()) {
            if (member instanceof VariableTree field) {
                scanner.readInitializer(field);
            }
        }
        Map<Element, List<Use>> uses = new HashMap<>();
        methods.forEach((element, method) -> uses.put(element, scanner.uses(method)));
        List<Hazard> hazards = new ArrayList<>();
        for (Element method : methods.keySet()) {
            if (Marks.isMarked(method)) {
                Search search =
                        new Search(method, uses, file, hazards, new HashSet<>(), EnumSet.noneOf(Hazard.Kind.class));
                uses.getOrDefault(method, List.of()).forEach(use -> follow(search, use, use.tree(), List.of(method)));
            }
        }
        return hazards;
    }

    /** Such a type takes the name from one of the JDK's. */
    private static boolean isDeclaredAround(TypeElement record, String name) {
        return Stream.<Element>iterate(
                        record,
                        around -> around != null && around.getKind() != ElementKind.MODULE,
                        Element::getEnclosingElement)
                .flatMap(around -> ElementFilter.typesIn(around.getEnclosedElements()).stream())
                .anyMatch(type -> type.getSimpleName().contentEquals(name));
    }

    private record Search(
            Element feature,
            Map<Element, List<Use>> uses,
            CompilationUnitTree file,
            List<Hazard> hazards,
            Set<Element> visited,
            Set<Hazard.Kind> found) {}

    private void follow(Search search, Use use, Tree origin, List<Element> route) {
        if (use instanceof Use.Read read) {
            add(search, read.kind(), read.what(), origin, route);
        } else if (use instanceof Use.Call call && call.method().equals(search.feature)) {
            add(search, Hazard.Kind.RECURSION, "itself", origin, route);
        } else if (use instanceof Use.Call call && search.visited.add(call.method())) {
            List<Element> further =
                    Stream.concat(route.stream(), Stream.of(call.method())).toList();
            for (Use next : search.uses.getOrDefault(call.method(), List.of())) {
                follow(search, next, origin, further);
            }
        }
    }

    private void add(Search search, Hazard.Kind kind, String what, Tree origin, List<Element> route) {
        // Another feature answers for what it reads itself.
        boolean isAnotherFeatures =
                kind != Hazard.Kind.RECURSION && route.stream().skip(1).anyMatch(Marks::isMarked);
        if (isAnotherFeatures || !search.found.add(kind)) {
            return;
        }
        String through = route.stream()
                .skip(1)
                .map(method -> method.getSimpleName() + "()")
                .collect(Collectors.joining(", "));
        search.hazards.add(new Hazard(
                kind,
                through.isEmpty() ? what : what + " through " + through,
                route,
                (severity, message) -> trees.printMessage(severity, message, origin, search.file)));
    }
}
