package dev.featwright.runtime.internal.bytecode;

import static org.objectweb.asm.Opcodes.ASM9;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.signature.SignatureReader;
import org.objectweb.asm.signature.SignatureVisitor;

/** Class names, without the record's own name and without the numbers that the compiler hands out. */
public final class Names {

    private final String record;
    private final String nested;
    private final Map<String, String> descriptors = new HashMap<>();

    Names(String record) {
        this.record = record;
        this.nested = record.concat("$");
    }

    String type(String name) {
        if (name.startsWith("[")) {
            return descriptor(name);
        }
        boolean own = name.equals(record) || name.startsWith(nested);
        return withoutNumbers(own ? ".".concat(name.substring(record.length())) : name);
    }

    /** Anonymous and local classes have a number, so their names do not tell them apart. */
    boolean isNumbered(String name) {
        String rest = name.startsWith(nested) ? name.substring(record.length()) : name;
        return !name.equals(record) && !withoutNumbers(rest).equals(rest);
    }

    String descriptor(String descriptor) {
        String known = descriptors.get(descriptor);
        if (known != null) {
            return known;
        }
        StringBuilder text = new StringBuilder();
        int at = 0;
        while (at < descriptor.length()) {
            char next = descriptor.charAt(at++);
            text.append(next);
            if (next == 'L') {
                int end = descriptor.indexOf(';', at);
                text.append(type(descriptor.substring(at, end)));
                at = end;
            }
        }
        descriptors.put(descriptor, text.toString());
        return text.toString();
    }

    /** The classes that a descriptor or a generic signature mentions. */
    public static List<String> classesIn(String signature) {
        if (signature.length() == 1) {
            return List.of();
        }
        List<String> found = new ArrayList<>();
        SignatureVisitor collector = new SignatureVisitor(ASM9) {
            @Override
            public void visitClassType(String name) {
                found.add(name);
            }
        };
        if (signature.startsWith("(") || signature.startsWith("<")) {
            new SignatureReader(signature).accept(collector);
        } else {
            new SignatureReader(signature).acceptType(collector);
        }
        return found;
    }

    private static String withoutNumbers(String name) {
        StringBuilder text = new StringBuilder();
        boolean afterDollar = false;
        for (int i = 0; i < name.length(); i++) {
            char next = name.charAt(i);
            if (!afterDollar || next < '0' || next > '9') {
                text.append(next);
                afterDollar = next == '$';
            }
        }
        return text.toString();
    }
}
