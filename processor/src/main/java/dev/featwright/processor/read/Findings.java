package dev.featwright.processor.read;

import java.util.ArrayList;
import java.util.List;
import javax.annotation.processing.Messager;
import javax.tools.Diagnostic;

/** One record's diagnostics. They are held back, since a record that is read again next round must not report twice. */
public final class Findings {

    private record Finding(Problem problem, Position position, String message) {}

    private final List<Finding> findings = new ArrayList<>();

    void add(Problem problem, Position position, Object... arguments) {
        findings.add(new Finding(problem, position, problem.format(arguments)));
    }

    boolean hasErrors() {
        return !findings.isEmpty();
    }

    public boolean awaitsType() {
        return findings.stream().anyMatch(finding -> finding.problem == Problem.UNRESOLVED_TYPE);
    }

    public void printTo(Messager messager) {
        for (Finding finding : findings) {
            Position at = finding.position;
            messager.printMessage(Diagnostic.Kind.ERROR, finding.message, at.element(), at.annotation(), at.value());
        }
    }
}
