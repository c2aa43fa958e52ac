package dev.featwright.runtime.internal.bytecode;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** Looks members up as the JVM does, as far as the application's classes go. */
public final class Hierarchy {

    private final ClassFiles classes;
    private final Map<String, Set<String>> supertypes = new HashMap<>();
    private final Map<String, Map<String, MethodNode>> methods = new HashMap<>();
    private final Map<String, Set<String>> jdkMethods = new HashMap<>();

    Hierarchy(ClassFiles classes) {
        this.classes = classes;
    }

    /** The type, its superclasses from the nearest, then its interfaces. Each line ends at its first foreign type. */
    Set<String> supertypes(String name) {
        Set<String> found = supertypes.get(name);
        if (found != null) {
            return found;
        }
        found = new LinkedHashSet<>();
        Deque<String> pending = new ArrayDeque<>(List.of(name));
        while (!pending.isEmpty()) {
            String next = pending.removeFirst();
            ClassNode type = found.add(next) ? classes.find(next) : null;
            if (type != null && type.superName != null) {
                pending.addFirst(type.superName);
                pending.addAll(type.interfaces);
            }
        }
        supertypes.put(name, found);
        return found;
    }

    List<ClassNode> applicationSupertypes(String name) {
        List<ClassNode> found = new ArrayList<>();
        for (String supertype : supertypes(name)) {
            ClassNode type = classes.find(supertype);
            if (type != null) {
                found.add(type);
            }
        }
        return found;
    }

    /** What a call on exactly this type runs: one method, or the most specific ones of its interfaces, or none. */
    public List<Member> resolve(String owner, String signature) {
        List<Member> inherited = new ArrayList<>();
        for (ClassNode type : applicationSupertypes(owner)) {
            MethodNode method = declared(type).get(signature);
            if (method == null) {
                continue;
            }
            Member member = new Member(type, method);
            if ((type.access & ACC_INTERFACE) == 0 || type.name.equals(owner)) {
                return List.of(member);
            }
            if (member.isOverridable()) {
                inherited.add(member);
            }
        }
        List<Member> specific = new ArrayList<>(inherited);
        for (Member member : inherited) {
            for (String above : supertypes(member.owner().name)) {
                if (!above.equals(member.owner().name)) {
                    specific.removeIf(other -> other.owner().name.equals(above));
                }
            }
        }
        return specific;
    }

    /** Whether nothing can override what a call resolves to. */
    public boolean isBound(String owner, List<Member> targets) {
        ClassNode type = classes.find(owner);
        return (type != null && (type.access & ACC_FINAL) != 0)
                || (!targets.isEmpty() && targets.get(0).isAny(ACC_PRIVATE | ACC_FINAL));
    }

    @Nullable
    Field field(String owner, String name) {
        for (ClassNode type : applicationSupertypes(owner)) {
            for (FieldNode field : type.fields) {
                if (field.name.equals(name)) {
                    return new Field(type, field);
                }
            }
        }
        return null;
    }

    /** The signatures by which code that is not hashed can call an object of this type. */
    Set<String> callbacks(String name) {
        Set<String> callbacks = new TreeSet<>();
        for (ClassNode type : applicationSupertypes(name)) {
            for (Map.Entry<String, MethodNode> method : declared(type).entrySet()) {
                if (new Member(type, method.getValue()).isOverridable() && isForeign(name, method.getKey())) {
                    callbacks.add(method.getKey());
                }
            }
        }
        return callbacks;
    }

    private boolean isForeign(String name, String signature) {
        for (String supertype : supertypes(name)) {
            if (classes.find(supertype) == null) {
                Class<?> jdk = jdkMethods.containsKey(supertype) ? null : ClassFiles.jdkClass(supertype);
                if (jdk != null) {
                    jdkMethods.put(supertype, overridable(jdk));
                }
                Set<String> known = jdkMethods.get(supertype);
                // A foreign type outside the JDK might declare anything.
                if (known == null || known.contains(signature)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Set<String> overridable(Class<?> jdk) {
        List<Method> all = new ArrayList<>(List.of(jdk.getMethods()));
        for (Class<?> type = jdk; type != null; type = type.getSuperclass()) {
            Collections.addAll(all, type.getDeclaredMethods());
        }
        Set<String> signatures = new HashSet<>();
        for (Method method : all) {
            if ((method.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0) {
                signatures.add(method.getName().concat(Type.getMethodDescriptor(method)));
            }
        }
        return signatures;
    }

    /** By signature: the name, followed by the descriptor. */
    Map<String, MethodNode> declared(ClassNode type) {
        Map<String, MethodNode> declared = methods.get(type.name);
        if (declared == null) {
            declared = new TreeMap<>();
            for (MethodNode method : type.methods) {
                declared.put(method.name.concat(method.desc), method);
            }
            methods.put(type.name, declared);
        }
        return declared;
    }
}
