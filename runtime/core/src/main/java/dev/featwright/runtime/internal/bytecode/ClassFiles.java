package dev.featwright.runtime.internal.bytecode;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** The application's classes, read as resources: agents rewrite the bytes that are loaded, but not these. */
final class ClassFiles {

    private static final List<String> LOGGING = List.of(
            "org/slf4j/",
            "org/apache/logging/log4j/",
            "org/apache/log4j/",
            "org/apache/commons/logging/",
            "org/jboss/logging/",
            "com/google/common/flogger/",
            "ch/qos/logback/",
            "org/tinylog/",
            "java/util/logging/");

    private final ClassLoader loader;
    private final Map<String, Optional<ClassNode>> classes = new HashMap<>();

    ClassFiles(Class<?> record) {
        ClassLoader own = record.getClassLoader();
        this.loader = own == null ? ClassLoader.getSystemClassLoader() : own;
        String name = Type.getInternalName(record);
        classes.put(name, Optional.of(read(name).orElseThrow(() -> unreadable(name, "it has no class file", null))));
    }

    /** Null for what counts by name alone: the JDK, this runtime, logging, and classes that do not exist. */
    @Nullable
    ClassNode find(String name) {
        Optional<ClassNode> found = classes.get(name);
        if (found == null) {
            found = isApplication(name) ? read(name) : Optional.empty();
            classes.put(name, found);
        }
        return found.orElse(null);
    }

    static boolean isLogging(String name) {
        for (String prefix : LOGGING) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    static @Nullable Class<?> jdkClass(String name) {
        ClassLoader platform = ClassLoader.getPlatformClassLoader();
        try {
            Class<?> type = Class.forName(name.replace('/', '.'), false, platform);
            // The platform loader also finds the classes of the module path, which need not even link.
            return type.getClassLoader() == null || platform.equals(type.getClassLoader()) ? type : null;
        } catch (ClassNotFoundException | LinkageError e) {
            return null;
        }
    }

    private boolean isApplication(String name) {
        return !name.startsWith("[")
                && !name.startsWith("java/")
                && !isLogging(name)
                && !isRuntime(name)
                && jdkClass(name) == null;
    }

    // The package alone does not tell, since anyone may put classes under it.
    private boolean isRuntime(String name) {
        Class<?> type = name.startsWith("dev/featwright/runtime/") ? load(name, loader) : null;
        return type != null
                && Objects.equals(
                        type.getProtectionDomain().getCodeSource(),
                        ClassFiles.class.getProtectionDomain().getCodeSource());
    }

    private Optional<ClassNode> read(String name) {
        try (InputStream in = open(name)) {
            return in == null ? Optional.empty() : Optional.of(parse(name, in.readAllBytes()));
        } catch (IOException e) {
            throw unreadable(name, e.toString(), e);
        }
    }

    private @Nullable InputStream open(String name) throws IOException {
        String resource = name.concat(".class");
        // Any other loader may have been made long after the start, for classes that were just compiled.
        if (loader.equals(ClassLoader.getSystemClassLoader())) {
            ClassPath.requireUnchanged(resource);
        }
        InputStream in = loader.getResourceAsStream(resource);
        if (in != null) {
            return in;
        }
        // A loader may hand out the classes of another, as in a module layer, without their resources.
        Class<?> type = load(name, loader);
        if (type == null) {
            return null;
        }
        in = type.getResourceAsStream("/" + resource);
        if (in == null) {
            throw unreadable(name, "it has no class file", null);
        }
        return in;
    }

    private static ClassNode parse(String name, byte[] bytes) {
        ClassNode type = new ClassNode();
        try {
            new ClassReader(bytes).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        } catch (RuntimeException e) {
            if (String.valueOf(e.getMessage()).startsWith("Unsupported class file")) {
                int release = ByteBuffer.wrap(bytes).getChar(6) - 44;
                if (ByteBuffer.wrap(bytes).getInt() == 0xCAFEBABE) {
                    throw new Failure(
                            Stage.INSPECT,
                            "Could not check " + name.replace('/', '.')
                                    + " for changed logic: it was compiled for Java " + release
                                    + ", which this version of ASM cannot read. Upgrade org.ow2.asm:asm and asm-tree,"
                                    + " or compile with a lower --release.",
                            e);
                }
            }
            throw unreadable(name, "its class file is damaged", e);
        }
        if (!name.equals(type.name)) {
            throw unreadable(name, "its class file holds another class", null);
        }
        return type;
    }

    private static @Nullable Class<?> load(String name, ClassLoader loader) {
        try {
            return Class.forName(name.replace('/', '.'), false, loader);
        } catch (ClassNotFoundException e) {
            return null;
        } catch (LinkageError e) {
            throw unreadable(name, e.toString(), e);
        }
    }

    private static Failure unreadable(String name, String reason, @Nullable Throwable cause) {
        return new Failure(
                Stage.INSPECT,
                "Could not check " + name.replace('/', '.') + " for changed logic: " + reason
                        + ". Rebuild the application, and make sure that its class loader serves " + name
                        + ".class as a resource.",
                cause);
    }
}
