package dev.featwright.warehouses;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.entry;

import dev.featwright.contract.Lines;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.ValueType;
import java.lang.reflect.Proxy;
import java.math.BigDecimal;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.sql.Date;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.sql.rowset.CachedRowSet;
import javax.sql.rowset.RowSetMetaDataImpl;
import javax.sql.rowset.RowSetProvider;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Google's driver is not here. Its URL format and its column types are as its manual and its source have them. */
class BigQueryTest {

    @RegisterExtension
    final JvmZone zone = new JvmZone("UTC");

    @TempDir
    Path folder;

    @Test
    void theUrlHoldsTheOptions() throws SQLException {
        BigQuery bigQuery = BigQuery.billingProject("acme-billing").dataset("acme-data.sales");

        assertThat(Drivers.callOf(bigQuery).url())
                .isEqualTo("jdbc:bigquery://https://www.googleapis.com/bigquery/v2:443"
                        + ";DefaultDataset=acme-data.sales;OAuthType=3;ProjectId=acme-billing");
        assertThat(options(bigQuery.location("EU").serviceAccount(Path.of("my key.json"))))
                .contains(entry("Location", "EU"), entry("OAuthType", "0"), entry("OAuthPvtKeyPath", "my key.json"));
        assertThat(bigQuery).hasToString("BigQuery acme-billing/acme-data.sales");
    }

    @Test
    void eachConnectionMaterializesIntoItsOwnTable() throws SQLException {
        BigQuery bigQuery = BigQuery.billingProject("acme").materializationDataset("scratch");

        Map<String, String> first = options(bigQuery);

        assertThat(first).containsEntry("LargeResultDataset", "scratch");
        assertThat(first.get("LargeResultTable"))
                .matches("featwright_\\w+")
                .isNotEqualTo(options(bigQuery).get("LargeResultTable"));
    }

    @Property(seed = "8", tries = 300)
    void textStaysOneValue(@ForAll @CharRange(from = 0, to = 'ÿ') String text) throws SQLException {
        String project = text + ";OAuthType=1+%3B";

        assertThat(options(BigQuery.billingProject(project)))
                .containsOnly(entry("ProjectId", project), entry("OAuthType", "3"));
    }

    @Test
    void aMissingDriverNamesItsArtifact() {
        assertThatExceptionOfType(TransferException.class)
                .isThrownBy(() -> BigQuery.billingProject("acme").source("visits"))
                .withMessageContaining("Add com.google.cloud:google-cloud-bigquery-jdbc.");
    }

    @Test
    void aDriverThatGivesNothingIsAnError() {
        Source source = BigQuery.billingProject("acme").source(Drivers.answering(call -> null), "visits");

        assertThatExceptionOfType(FeatwrightException.class)
                .isThrownBy(() -> Visit.read(folder, source))
                .withMessageContaining("neither a connection nor a reason");
    }

    @Test
    void timesAreReadInAJvmThatIsInUtc() throws SQLException {
        assertThat(Visit.read(folder, visit("2024-03-31T02:30:00.000001")))
                .containsExactly(new VisitFeatures(
                        1,
                        LocalDate.parse("1990-05-17"),
                        LocalDateTime.parse("2024-03-31T02:30:00.000001"),
                        Instant.parse("2024-10-27T01:30:00Z")));
    }

    @Test
    void timesThatTheDriverMayAlterAreRefused() {
        assertThatExceptionOfType(FeatwrightException.class)
                .isThrownBy(() -> Visit.read(folder, visit("0001-01-01T00:00:00")))
                .withMessageContainingAll("\"booked\"", "before 1583", "Cast the column to text");

        zone.set("Europe/Berlin");

        assertThatExceptionOfType(FeatwrightException.class)
                .isThrownBy(() -> Visit.read(folder, visit("2024-03-31T02:30:00")))
                .withMessageContaining("-Duser.timezone=UTC");
    }

    @Test
    void valuesAreBoundByTheSettersThatEveryVersionHas() throws SQLException {
        List<String> calls = new ArrayList<>();
        PreparedStatement statement = (PreparedStatement) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {PreparedStatement.class},
                (self, method, args) -> calls.add(method.getName() + " " + args[1]));
        Quirks quirks = new BigQueryQuirks();

        for (Object value : List.of("a", true, (short) 1, 1L << 60, 0.5f, new BigDecimal("1.50"), LocalDate.EPOCH)) {
            quirks.bind(statement, "", 1, value);
        }

        assertThat(calls)
                .containsExactly(
                        "setString a",
                        "setBoolean true",
                        "setLong 1",
                        "setLong 1152921504606846976",
                        "setDouble 0.5",
                        "setBigDecimal 1.50",
                        "setString 1970-01-01");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ARRAY", "STRUCT", "INTERVAL"})
    void textThatIsNotTheValueIsRefused(String type) throws SQLException {
        RowSetMetaDataImpl columns = new RowSetMetaDataImpl();
        columns.setColumnCount(1);
        columns.setColumnLabel(1, "tags");
        columns.setColumnTypeName(1, type);
        columns.setColumnType(1, Types.VARCHAR);
        CachedRowSet rows = RowSetProvider.newFactory().createCachedRowSet();
        rows.setMetaData(columns);
        rows.moveToInsertRow();
        rows.updateString(1, "[FieldValue{attribute=PRIMITIVE, value=a}]");
        rows.insertRow();
        rows.moveToCurrentRow();
        Source source = Source.jdbc(Mending.result(rows, new BigQueryQuirks()));

        assertThatExceptionOfType(TransferException.class)
                .isThrownBy(() -> Lines.of(source, Column.of("tags", ValueType.TEXT)))
                .withMessageContainingAll("\"tags\"", "Cast the column to text");
    }

    /** The record does not ask for the last column, which would be refused. */
    private static Source visit(String booked) throws SQLException {
        List<String> labels = List.of("id", "born", "booked", "seen", "opens");
        List<String> typeNames = List.of("INT64", "DATE", "DATETIME", "TIMESTAMP", "TIME");
        List<Integer> types = List.of(Types.BIGINT, Types.DATE, Types.TIMESTAMP, Types.TIMESTAMP, Types.TIME);
        RowSetMetaDataImpl columns = new RowSetMetaDataImpl();
        columns.setColumnCount(labels.size());
        for (int at = 0; at < labels.size(); at++) {
            columns.setColumnLabel(at + 1, labels.get(at));
            columns.setColumnTypeName(at + 1, typeNames.get(at));
            columns.setColumnType(at + 1, types.get(at));
        }
        CachedRowSet rows = RowSetProvider.newFactory().createCachedRowSet();
        rows.setMetaData(columns);
        rows.moveToInsertRow();
        rows.updateLong(1, 1);
        rows.updateDate(2, Date.valueOf("1990-05-17"));
        rows.updateTimestamp(3, Timestamp.valueOf(LocalDateTime.parse(booked)));
        rows.updateTimestamp(4, Timestamp.from(Instant.parse("2024-10-27T01:30:00Z")));
        rows.updateNull(5);
        rows.insertRow();
        rows.moveToCurrentRow();
        rows.beforeFirst();
        return Source.jdbc(Mending.result(rows, new BigQueryQuirks()));
    }

    /** The driver splits at each semicolon and at the first equals sign, and then decodes all but a plus. */
    private static Map<String, String> options(BigQuery bigQuery) throws SQLException {
        return Stream.of(Drivers.callOf(bigQuery).url().split(";"))
                .skip(1)
                .map(option -> option.split("=", 2))
                .collect(Collectors.toMap(
                        pair -> pair[0], pair -> URLDecoder.decode(pair[1].replace("+", "%2B"), UTF_8)));
    }
}
