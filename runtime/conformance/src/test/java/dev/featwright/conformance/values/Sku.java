package dev.featwright.conformance.values;

public record Sku(String code) {}
