package dev.featwright.processor.model;

import com.palantir.javapoet.TypeName;

/** A parameter of feature methods. Methods that use one name share one value. */
public record Collaborator(String name, TypeName type) {}
