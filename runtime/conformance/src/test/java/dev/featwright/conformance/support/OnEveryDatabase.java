package dev.featwright.conformance.support;

import dev.featwright.testservers.Engine;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.extension.ExtendWith;

/** Runs a test once for each database, with a new and empty {@link Db} as its parameter. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@TestTemplate
@ExtendWith(DatabaseExtension.class)
public @interface OnEveryDatabase {

    /** Narrows a test of something that only some databases have. */
    Engine[] only() default {Engine.SQLITE, Engine.POSTGRESQL, Engine.MARIADB, Engine.MYSQL};
}
