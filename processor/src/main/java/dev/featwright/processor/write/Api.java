package dev.featwright.processor.write;

import com.palantir.javapoet.ClassName;
import java.util.List;

/** The classes that generated code refers to. The processor does not depend on them. */
final class Api {

    private static final String RUNTIME = "dev.featwright.runtime";
    private static final String DATA = RUNTIME + ".data";
    private static final String SPI = RUNTIME + ".spi";

    static final ClassName GENERATED = ClassName.get("dev.featwright", "Generated");
    static final ClassName NULLABLE = ClassName.get("org.jspecify.annotations", "Nullable");

    static final ClassName DEFINITION = ClassName.get(RUNTIME, "FeatureSetDefinition");
    static final ClassName DIALECT = ClassName.get(RUNTIME, "Dialect");
    static final ClassName PIPELINE = ClassName.get(RUNTIME, "Pipeline");
    static final ClassName RUN_REPORT = ClassName.get(RUNTIME, "RunReport");

    static final ClassName COLUMN = ClassName.get(DATA, "Column");
    static final ClassName VALUE_TYPE = ClassName.get(DATA, "ValueType");

    static final ClassName CODEC = ClassName.get(SPI, "Codec");
    static final ClassName COMPONENTS = ClassName.get(SPI, "Components");
    static final ClassName COMPUTE = ClassName.get(SPI, "Compute");
    static final ClassName DATABASE = ClassName.get(SPI, "Database");
    static final ClassName FEATURE_STORE = ClassName.get(SPI, "FeatureStore");
    static final ClassName FORMULA = ClassName.get(SPI, "Formula");
    static final ClassName NULLS = ClassName.get(SPI, "Nulls");
    static final ClassName ROW_READER = ClassName.get(SPI, "RowReader");
    static final ClassName ROW_WRITER = ClassName.get(SPI, "RowWriter");
    static final ClassName SQL_TEMPLATES = ClassName.get(SPI, "SqlTemplates");
    static final ClassName TEMPLATE = ClassName.get(SPI, "Template");

    /** What {@code on(...)} takes. */
    static final List<Entry> ENTRIES = List.of(
            new Entry(
                    ClassName.get("org.jdbi.v3.core", "Jdbi"),
                    "jdbi",
                    "Borrows connections from Jdbi as it needs them."),
            new Entry(
                    ClassName.get("javax.sql", "DataSource"),
                    "dataSource",
                    "Borrows connections from the data source as it needs them."),
            new Entry(
                    ClassName.get("org.jdbi.v3.core", "Handle"),
                    "handle",
                    "Works on this handle alone, inside its transaction if it has one."));

    record Entry(ClassName type, String parameter, String javadoc) {}

    private Api() {}
}
