package dev.featwright.warehouses;

import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Source;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.time.LocalDate;

/** The examples of docs/reference/warehouses.md. They are compiled and never run, as they name real services. */
final class ManualExamples {

    private ManualExamples() {}

    static void snowflake(Pipeline<?, ?, ?> pipeline, LocalDate since) {
        Snowflake snowflake = Snowflake.account("acme-analytics")
                .keyPair("featwright", Path.of("rsa_key.p8"))
                .role("READER")
                .warehouse("ETL")
                .database("SALES")
                .schema("PUBLIC");
        Source orders = snowflake.source("SELECT * FROM orders WHERE day >= ?", since);
        pipeline.from(orders).run();
    }

    static void openResult(Pipeline<?, ?, ?> pipeline, ResultSet resultSet) {
        pipeline.from(Snowflake.source(resultSet)).run();
    }

    static void bigQuery(Pipeline<?, ?, ?> pipeline) {
        Source orders = BigQuery.billingProject("acme-billing")
                .materializationDataset("scratch")
                .source("`acme-data.sales.orders`");
        pipeline.from(orders).run();
    }

    static void teradata(Pipeline<?, ?, ?> pipeline) {
        Source orders = Teradata.host("dw.example.com")
                .login("featwright", System.getenv("TERADATA_PASSWORD"))
                .logonMechanism("LDAP")
                .source("sales.orders");
        pipeline.from(orders).run();
    }

    static void hive(Pipeline<?, ?, ?> pipeline) {
        Source orders = Hive2.host("hive.example.com")
                .kerberos("hive/_HOST@EXAMPLE.COM", "etl@EXAMPLE.COM", Path.of("etl.keytab"))
                .source("sales.orders");
        pipeline.from(orders).run();
    }
}
