package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.Refusal;
import dev.featwright.cli.internal.db.MissingFile;
import dev.featwright.cli.internal.db.Tables;
import dev.featwright.cli.internal.infer.Findings;
import dev.featwright.cli.internal.infer.JavaNames;
import dev.featwright.cli.internal.infer.RecordText;
import dev.featwright.cli.internal.infer.Survey;
import dev.featwright.cli.internal.place.Origin;
import dev.featwright.cli.internal.print.JsonText;
import dev.featwright.cli.internal.print.WatchedSource;
import dev.featwright.runtime.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javax.lang.model.SourceVersion;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Reads all of a file, folder, table or query, and prints the record for it.",
        footer = {
            "  featwright infer sales.csv --to Sale.java",
            "  featwright infer raw_orders --url jdbc:sqlite:shop.db --name Order --package com.shop",
            "  featwright infer readings.json --key station,time"
        })
final class InferCommand extends Action {

    @Parameters(arity = "0..1", paramLabel = "SOURCE", description = "A file, a folder, a URI, a table or a query.")
    @Nullable
    String source;

    @Option(names = "--from", paramLabel = "SOURCE", description = "The same, as run takes it.")
    @Nullable
    String from;

    @Option(
            names = "--to",
            paramLabel = "FILE",
            description = "A new .java file to write, which also names the record.")
    @Nullable
    Path to;

    @Option(names = "--name", paramLabel = "NAME", description = "The record's name. Default: after the source.")
    @Nullable
    String name;

    @Option(names = "--package", paramLabel = "NAME", description = "The record's package. Default: none.")
    @Nullable
    String packageName;

    @Option(
            names = "--key",
            paramLabel = "COLUMN",
            split = ",",
            description = "The key, to be checked. Default: one is proposed.")
    List<String> key = new ArrayList<>();

    @ArgGroup(validate = false, exclusive = false, heading = "%nDatabase:%n")
    DatabaseOptions database = new DatabaseOptions();

    @ArgGroup(validate = false, exclusive = false)
    ReadOptions reading = new ReadOptions();

    @Override
    Result run(Invocation invocation) {
        if ((source == null) == (from == null)) {
            throw Refusal.usage("Name one file, folder, table or query.");
        }
        String named = Objects.requireNonNullElse(source, from);
        Origin origin = reading.other.isAsked()
                ? new Origin.Sql(named)
                : reading.origin(named, table -> whyNoTable(table, invocation), invocation);
        String record = recordName(origin);
        requireUsableOptions(record);
        Findings findings = Survey.of(new WatchedSource(rowsOf(origin, invocation), invocation.bar()), key);
        RecordText text = new RecordText(findings);
        String java = text.write(
                Optional.ofNullable(packageName),
                record,
                origin instanceof Origin.Sql ? Optional.of(named) : Optional.empty());
        findings.doubts().forEach(invocation::warn);
        if (findings.key().isEmpty()) {
            invocation.warn(text.aboutTheKey());
        }
        if (!text.leftOut().isEmpty()) {
            invocation.warn(
                    text.leftOut().size() + " of the columns are left out. The record's comment says which, and why.");
        }
        return new Result(
                to == null ? java : save(java, to, text),
                JsonText.object(
                        "record", record,
                        "rows", findings.rows(),
                        "key", text.key(),
                        "components", text.describeComponents(),
                        "leftOut", text.leftOut(),
                        "java", java));
    }

    private Optional<String> whyNoTable(String name, Invocation invocation) {
        return database.isNamed(invocation)
                ? Tables.whyUnreadable(database.open(invocation, MissingFile.REFUSE), name)
                : Optional.of("no database is named with --url.");
    }

    private Source rowsOf(Origin origin, Invocation invocation) {
        if (!(origin instanceof Origin.Sql sql)) {
            return ((Origin.Outside) origin).source();
        }
        Supplier<DataSource> own = () -> database.open(invocation, MissingFile.REFUSE);
        return reading.other.isAsked()
                ? reading.otherDatabase(own, new Object[0], invocation).apply(sql.text())
                : Source.jdbc(own.get(), sql.text());
    }

    private String recordName(Origin origin) {
        if (name != null) {
            return name;
        }
        if (to != null) {
            return String.valueOf(to.getFileName()).replaceFirst("\\.java$", "");
        }
        if (origin instanceof Origin.Sql sql) {
            return JavaNames.record(sql.isTable() ? sql.text().replaceFirst(".*\\.", "") : "query");
        }
        String location = ((Origin.Outside) origin).source().name();
        String last = location.replaceFirst("(?s).*/", "");
        return JavaNames.record(
                location.startsWith("mongodb")
                        ? last.substring(last.indexOf('.') + 1)
                        : last.replaceFirst("(?i)\\.[a-z]+(\\.gz)?$", ""));
    }

    /** Before the source is read, which may take long. */
    private void requireUsableOptions(String record) {
        if (to != null && !to.toString().endsWith(".java")) {
            throw Refusal.usage("--to takes a file that ends in .java, not " + to + ".");
        }
        if (to != null && Files.exists(to)) {
            throw Refusal.failed(to + " exists, and may hold your features. Delete it, or name another file.");
        }
        if (!JavaNames.suitsARecord(record)) {
            throw Refusal.usage(
                    record + " cannot name the record. Give another, such as --name " + JavaNames.record(record) + ".");
        }
        if (packageName != null && !SourceVersion.isName(packageName)) {
            throw Refusal.usage(packageName + " is no name for a package.");
        }
    }

    private static String save(String java, Path file, RecordText text) {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            Files.writeString(file, java, StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw Refusal.couldNot("write " + file, e);
        }
        return "Wrote " + file + (text.key().isEmpty() ? "." : ", with the key " + String.join(", ", text.key()) + ".");
    }
}
