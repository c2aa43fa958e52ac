package dev.featwright.processor.read;

import javax.tools.Diagnostic;

/** What a diagnostic does to the build. */
enum Severity {
    ERROR(Diagnostic.Kind.ERROR, false),
    /** It rests on what is known of the source, and the user may know their data better. */
    SUPPRESSIBLE_ERROR(Diagnostic.Kind.ERROR, true),
    WARNING(Diagnostic.Kind.WARNING, true),
    NOTE(Diagnostic.Kind.NOTE, true);

    final Diagnostic.Kind kind;
    final boolean suppressible;

    Severity(Diagnostic.Kind kind, boolean suppressible) {
        this.kind = kind;
        this.suppressible = suppressible;
    }
}
