package dev.featwright.runtime.internal.bytecode;

import java.util.List;

/** The main class of a child JVM. Its arguments are a record and its methods. */
final class PrintDigests {

    private PrintDigests() {}

    public static void main(String[] arguments) throws ClassNotFoundException {
        Class<?> record = Class.forName(arguments[0]);
        System.out.println(CodeHashes.of(record, List.of(arguments).subList(1, arguments.length)));
    }
}
