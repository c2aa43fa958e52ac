package dev.featwright.cli.internal.set;

import dev.featwright.runtime.internal.GeneratedSet;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/**
 * Hides from the compiler what an earlier build generated for the records of one file. javac 17 crashes where a processor
 * writes a class that is on the class path and mentions a record.
 */
final class WithoutEarlierOutput extends ForwardingJavaFileManager<StandardJavaFileManager> {

    private static final Pattern RECORD = Pattern.compile("\\brecord\\s+(\\p{javaJavaIdentifierPart}+)\\s*\\(");
    private static final List<String> SUFFIXES =
            List.of(GeneratedSet.SUFFIX, "Features", "FeatureCompute", "FeatureDao", "FeatureSql");

    private final Set<String> generated;

    /** @param packageName empty for the unnamed package */
    WithoutEarlierOutput(StandardJavaFileManager files, String packageName, String source) {
        super(files);
        String start = packageName.isEmpty() ? "" : packageName + ".";
        this.generated = RECORD.matcher(source)
                .results()
                .flatMap(record -> SUFFIXES.stream().map(suffix -> start + record.group(1) + suffix))
                .collect(Collectors.toSet());
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        Iterable<JavaFileObject> all = super.list(location, packageName, kinds, recurse);
        if (location != StandardLocation.CLASS_PATH) {
            return all;
        }
        return StreamSupport.stream(all.spliterator(), false)
                .filter(file -> !generated.contains(inferBinaryName(location, file)))
                .toList();
    }
}
