package dev.featwright.warehouses;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.entry;

import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.TransferException;
import dev.featwright.warehouses.SnowflakeResults.Format;
import java.nio.file.Path;
import java.sql.Driver;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.snowflake.client.internal.core.SFException;
import net.snowflake.client.internal.core.SFSession;
import net.snowflake.client.internal.core.SFSessionProperty;
import net.snowflake.client.internal.jdbc.SnowflakeConnectString;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The real driver parses and decodes here, but it never connects: a login would also probe cloud metadata addresses. */
class SnowflakeTest {

    private static final String AWKWARD = "a&role=ADMIN?b#c%20 \"ü\"";

    @RegisterExtension
    final JvmZone zone = new JvmZone("Europe/Berlin");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "Acme-Analytics, acme-analytics.snowflakecomputing.com, acme-analytics",
        "acme-my_account, acme-my-account.snowflakecomputing.com, acme-my_account",
        "xy12345.eu-central-1.privatelink, xy12345.eu-central-1.privatelink.snowflakecomputing.com, xy12345",
        "acme-cn.snowflakecomputing.cn, acme-cn.snowflakecomputing.cn, acme-cn"
    })
    void theDriverFindsTheHostAndTheAccount(String identifier, String host, String account) throws SQLException {
        SnowflakeConnectString parsed = parse(Snowflake.account(identifier));

        assertThat(List.of(parsed.getScheme(), parsed.getHost(), parsed.getAccount()))
                .containsExactly("https", host, account);
    }

    @Test
    void theDriverIsFound() {
        assertThat(Snowflake.account("acme-test").maker().driver().getClass().getName())
                .endsWith(".SnowflakeDriver");
    }

    @Test
    void aJvmInWhichArrowWouldFailIsRefusedBeforeTheLogin() {
        Driver inAClosedModule = Drivers.answering(Driver.class, call -> null);

        assertThatExceptionOfType(TransferException.class)
                .isThrownBy(Snowflake.account("acme-test").source(inAClosedModule, "visits")::describe)
                .withMessageContaining("--add-opens=java.base/java.nio=");
    }

    @Test
    void theDriverKnowsEachOption() throws SQLException, SFException {
        Snowflake snowflake = Snowflake.account("acme-test")
                .login("etl", AWKWARD)
                .keyPair("etl", Path.of("key.p8"), "phrase")
                .warehouse(AWKWARD)
                .database("SALES")
                .schema("PUBLIC")
                .role("READER")
                .proxy("proxy.invalid", 8080, "gate", "keeper");
        SFSession session = new SFSession();

        for (Map.Entry<String, Object> option : parse(snowflake).getParameters().entrySet()) {
            session.addSFSessionProperty(option.getKey(), option.getValue());
        }

        assertThat(session.getConnectionPropertiesMap())
                .contains(
                        entry(SFSessionProperty.USER, "etl"),
                        entry(SFSessionProperty.PASSWORD, AWKWARD),
                        entry(SFSessionProperty.PRIVATE_KEY_FILE, "key.p8"),
                        entry(SFSessionProperty.PRIVATE_KEY_PWD, "phrase"),
                        entry(SFSessionProperty.WAREHOUSE, AWKWARD),
                        entry(SFSessionProperty.DATABASE, "SALES"),
                        entry(SFSessionProperty.SCHEMA, "PUBLIC"),
                        entry(SFSessionProperty.ROLE, "READER"),
                        entry(SFSessionProperty.VALIDATE_DEFAULT_PARAMETERS, true));
        assertThat(session)
                .extracting("sessionParametersMap", InstanceOfAssertFactories.MAP)
                .contains(entry("ROWS_PER_RESULTSET", "0"), entry("TIMEZONE", "UTC"));
        assertThat(session.getHttpClientKey())
                .extracting("proxyHost", "proxyPort", "proxyUser", "proxyPassword")
                .containsExactly("proxy.invalid", 8080, "gate", "keeper");
        assertThat(snowflake).hasToString("Snowflake acme-test.snowflakecomputing.com/SALES/PUBLIC");
    }

    @ParameterizedTest
    @CsvSource({
        "ARROW, TIMESTAMP_LTZ, true, Europe/Berlin",
        "ARROW, TIMESTAMP_TZ, true, Pacific/Apia",
        "ARROW, TIMESTAMP_TZ, false, Europe/Berlin",
        "ARROW, TIMESTAMP_LTZ, false, UTC",
        "JSON, TIMESTAMP_LTZ, true, Europe/Berlin",
        "JSON, TIMESTAMP_TZ, true, Pacific/Apia",
        "JSON, TIMESTAMP_TZ, false, Europe/Berlin",
        "JSON, TIMESTAMP_LTZ, false, UTC"
    })
    void timesAreExactInAnyZone(Format format, String instants, boolean useSessionTimezone, String jvmZone)
            throws Exception {
        zone.set(jvmZone);
        List<VisitFeatures> visits = new ArrayList<>(Visit.SAMPLES);
        Random random = new Random(8);
        for (int id = 4; id < 300; id++) {
            long second = random.nextLong(-12_000_000_000L, 253_000_000_000L) / (1 + id % 2 * 100);
            Instant time = Instant.ofEpochSecond(second, random.nextInt(1_000_000) * 1000L);
            LocalDate date = LocalDate.ofEpochDay(random.nextInt(-719_162, 2_932_896));
            visits.add(new VisitFeatures(id, date, LocalDateTime.ofInstant(time, ZoneOffset.UTC), time));
        }

        ResultSet rows = SnowflakeResults.of(format, useSessionTimezone, SnowflakeResults.visits(visits, instants));

        assertThat(Visit.read(folder, Snowflake.source(rows))).isEqualTo(visits);
    }

    @Test
    void aTimestampBefore1583IsRefused() throws Exception {
        var visits = List.of(new VisitFeatures(1, null, LocalDateTime.parse("0001-01-01T00:00"), null));
        ResultSet rows = SnowflakeResults.of(Format.ARROW, true, SnowflakeResults.visits(visits, "TIMESTAMP_TZ"));

        assertThatExceptionOfType(FeatwrightException.class)
                .isThrownBy(() -> Visit.read(folder, Snowflake.source(rows)))
                .withMessageContainingAll("BOOKED", "before 1583");
    }

    @ParameterizedTest
    @EnumSource
    void aTimeOfDayKeepsItsMicrosecondsOrIsRefused(Format format) throws Exception {
        LocalTime time = LocalTime.parse("23:59:59.999999");
        var columns = List.of(SnowflakeResults.time(time));
        ResultSet exact = Mending.result(SnowflakeResults.of(format, true, columns), new SnowflakeQuirks());
        ResultSet coarse = Mending.result(SnowflakeResults.of(format, false, columns), new SnowflakeQuirks());

        assertThat(next(exact)).isEqualTo(time);
        assertThat(next(exact)).isNull();
        assertThatExceptionOfType(SQLException.class)
                .isThrownBy(() -> next(coarse))
                .withMessageContaining("JDBC_USE_SESSION_TIMEZONE");
    }

    private static LocalTime next(ResultSet rows) throws SQLException {
        assertThat(rows.next()).isTrue();
        return rows.getObject(1, LocalTime.class);
    }

    private static SnowflakeConnectString parse(Snowflake snowflake) throws SQLException {
        Drivers.Call call = Drivers.callOf(snowflake);
        return SnowflakeConnectString.parse(call.url(), call.properties());
    }
}
