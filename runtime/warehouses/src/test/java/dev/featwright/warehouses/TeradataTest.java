package dev.featwright.warehouses;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.JdbcSource;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.ValueType;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Properties;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** H2 stands in for the server and its driver, as it has the same names for the types of time. */
class TeradataTest {

    @RegisterExtension
    final JvmZone zone = new JvmZone("UTC");

    @TempDir
    Path folder;

    @BeforeEach
    void store() throws SQLException {
        try (Connection connection = DriverManager.getConnection(url());
                Statement statement = connection.createStatement()) {
            statement.execute("""
                CREATE TABLE visits (id BIGINT, born DATE, booked TIMESTAMP(6), seen TIMESTAMP(6) WITH TIME ZONE);
                INSERT INTO visits VALUES
                  (1, '2011-12-30', '2024-03-31 02:30:00.000001', '2024-10-27 02:30:00.123456+02:00'),
                  (2, '1890-01-01', '1969-12-31 23:59:59.999', '2024-10-26 22:00:00-03:30'),
                  (3, NULL, NULL, NULL)""");
        }
    }

    @Test
    void timesAreRead() {
        assertThat(Visit.read(folder, source("visits"))).isEqualTo(Visit.SAMPLES);
        assertThat(source("visits").describe().columns())
                .extracting(Column::type)
                .containsExactly(ValueType.LONG, ValueType.DATE, ValueType.DATE_TIME, ValueType.INSTANT);
    }

    @Test
    void timesAreBound() {
        JdbcSource source = source(
                "SELECT * FROM visits WHERE id = ? AND born = ? AND booked = ? AND seen = ?",
                1,
                LocalDate.parse("2011-12-30"),
                LocalDateTime.parse("2024-03-31T02:30:00.000001"),
                Instant.parse("2024-10-27T00:30:00.123456Z"));

        assertThat(Visit.read(folder, source)).containsExactly(Visit.SAMPLES.get(0));
    }

    @Test
    void whatTheDriverMayAlterIsRefusedButItsTextIsRead() {
        assertThatExceptionOfType(TransferException.class)
                .isThrownBy(source("SELECT TIME '10:00:00.000001' AS opens")::describe)
                .withMessageContainingAll("OPENS", "a time of day");

        zone.set("Europe/Berlin");

        assertThatExceptionOfType(FeatwrightException.class)
                .isThrownBy(() -> Visit.read(folder, source("visits")))
                .withMessageContaining("-Duser.timezone=UTC");
        assertThatExceptionOfType(TransferException.class)
                .isThrownBy(source("SELECT id FROM visits WHERE booked > ?", LocalDate.EPOCH.atStartOfDay())::describe)
                .withMessageContainingAll("a bound time", "-Duser.timezone=UTC");
        String cast = "SELECT id, CAST(born AS VARCHAR) born, CAST(booked AS VARCHAR) booked, seen FROM visits";
        assertThat(Visit.read(folder, source(cast))).isEqualTo(Visit.SAMPLES);
    }

    @Test
    void rowsAreEncryptedWithoutTlsToo() throws SQLException {
        assertThat(Drivers.callOf(Teradata.host("td.invalid")).properties()).containsEntry("ENCRYPTDATA", "ON");
    }

    @Test
    @EnabledIfSystemProperty(named = "featwright.hive", matches = ".+", disabledReason = "scripts/warehouse-test")
    void theRealDriverParsesTheOptions() throws Exception {
        String awkward = "it's, \"a\"=b/ü;";
        Teradata teradata = Teradata.host("td.invalid")
                .port(1125)
                .database(awkward)
                .login("etl", awkward)
                .logonMechanism("LDAP");
        Drivers.Call call = Drivers.callOf(teradata);

        Object parsed = Class.forName("com.teradata.jdbc.URLParameters")
                .getConstructor(String.class, Properties.class)
                .newInstance("", call.properties());

        assertThat(call.url()).isEqualTo("jdbc:teradata://td.invalid");
        assertThat(teradata.maker().driver().getClass().getName()).isEqualTo("com.teradata.jdbc.TeraDriver");
        assertThat(parsed)
                .extracting("dbsPort", "databaseName", "user", "password", "logMech", "charSet", "accurateColumnNames")
                .containsExactly(1125, awkward, "etl", awkward, "LDAP", "UTF16", true);
    }

    private JdbcSource source(String sql, Object... values) {
        return Teradata.host("td.invalid")
                .source(Drivers.answering(call -> DriverManager.getConnection(url())), sql, values);
    }

    private String url() {
        return "jdbc:h2:" + folder.resolve("teradata") + ";TIME ZONE=UTC";
    }
}
