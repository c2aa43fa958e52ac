package dev.featwright.runtime.internal.bytecode;

import java.util.Set;
import java.util.regex.Pattern;

/** The parts of the JDK that alter only the objects they are given, and give out none that is shared and mutable. */
final class PureJdk {

    private static final Pattern CLASSES = Pattern.compile(String.join(
            "|",
            "\\[.*",
            "java/lang/(Object|Record|Enum|Comparable|Iterable|Cloneable|AutoCloseable|Throwable|Math|StrictMath)",
            "java/lang/(String|StringBuilder|StringBuffer|CharSequence|Appendable|Character(\\$.*)?)",
            "java/lang/(Boolean|Number|Byte|Short|Integer|Long|Float|Double)",
            "java/.*(Exception|Error)",
            "java/(math|time|text|nio/charset)/.*",
            "java/util/(function|regex|stream|concurrent/atomic)/.*",
            "java/util/(?!Timer|ServiceLoader|Formatter|\\w*ResourceBundle)[^/]*",
            "java/util/(concurrent/TimeUnit|random/RandomGenerator|zip/(CRC32C?|Adler32|Checksum))",
            "java/nio/(ByteOrder|\\w*Buffer)",
            "java/net/(URI|URLDecoder|URLEncoder|IDN)",
            "java/security/MessageDigest",
            "java/io/Serializable"));

    /** The methods of those classes that do more. */
    private static final Set<String> EXCEPTIONS = Set.of(
            "random",
            "shuffle",
            "setDefault",
            "registerProvider",
            "getStackTrace",
            "printStackTrace",
            "wait",
            "notify",
            "notifyAll");

    private static final Set<String> OTHER_METHODS = Set.of(
            "java/lang/System.arraycopy",
            "java/lang/Class.getName",
            "java/lang/Class.getSimpleName",
            "java/lang/Class.isInstance",
            "java/lang/Class.cast");

    private static final Set<String> LINKERS = Set.of(
            "java/lang/invoke/LambdaMetafactory",
            "java/lang/invoke/StringConcatFactory",
            "java/lang/runtime/ObjectMethods",
            "java/lang/runtime/SwitchBootstraps");

    private PureJdk() {}

    /** Whether they include this method or static field. */
    static boolean has(String owner, String member) {
        return CLASSES.matcher(owner).matches()
                ? !EXCEPTIONS.contains(member)
                : OTHER_METHODS.contains(owner + "." + member);
    }

    /** Whether this class links only the language's own dynamic calls, which run nothing but what they name. */
    static boolean links(String owner) {
        return LINKERS.contains(owner);
    }
}
