package dev.featwright.processor.read.bodies;

import java.lang.reflect.Field;
import java.util.List;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;

/** The method bodies of records. It names none of javac's classes, so it loads under any compiler. */
public interface Bodies {

    List<Hazard> hazards(TypeElement record);

    /** Bodies that show nothing, where the compiler is not javac or its environment is hidden behind a proxy. */
    static Bodies of(ProcessingEnvironment environment) {
        try {
            return new JavacBodies(unwrapped(environment));
        } catch (IllegalAccessException | RuntimeException | LinkageError e) {
            return record -> List.of();
        }
    }

    /** Gradle wraps the environment to watch the files that are written, and javac shows its trees only for its own. */
    private static ProcessingEnvironment unwrapped(ProcessingEnvironment environment) throws IllegalAccessException {
        for (Field field : environment.getClass().getDeclaredFields()) {
            if (field.getType() == ProcessingEnvironment.class && field.trySetAccessible()) {
                return unwrapped((ProcessingEnvironment) field.get(environment));
            }
        }
        return environment;
    }
}
