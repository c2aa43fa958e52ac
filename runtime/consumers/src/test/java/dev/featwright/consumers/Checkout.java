package dev.featwright.consumers;

import java.nio.file.Path;
import java.util.List;

/** The work tree under test. */
final class Checkout {

    static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();
    static final String VERSION = System.getProperty("featwright.version");

    /** What the quick start installs. Each is packaged before these tests run. */
    static final List<String> CORE_MODULES = List.of("annotations", "runtime/core", "runtime/expressions", "processor");

    private Checkout() {}

    static Pom pom(String module) {
        return Pom.in(ROOT.resolve(module));
    }

    static Path jar(String module) {
        return ROOT.resolve(module).resolve("target/" + pom(module).artifact() + "-" + VERSION + ".jar");
    }
}
