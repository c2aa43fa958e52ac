package dev.featwright.processor.write;

/** The qualified name and the text of a generated class. */
public record SourceFile(String name, String text) {}
