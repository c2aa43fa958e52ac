package dev.featwright.runtime.internal.connect;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            jdbc:x://db/shop?user=me&password=hunter2           | jdbc:x://db/shop?user=me&password=***
            jdbc:x://db/shop?PASSWORD=hunter2&ssl=true          | jdbc:x://db/shop?PASSWORD=***&ssl=true
            jdbc:x://db/shop?password=hun&ter@2&ssl=true        | jdbc:x://db/shop?password=***&ssl=true
            jdbc:x://db/shop?password=two words&ssl=true        | jdbc:x://db/shop?password=***&ssl=true
            jdbc:x://db/shop?sslpassword=a b&password2=c d      | jdbc:x://db/shop?sslpassword=***&password2=***
            jdbc:x://db;pwd=hunter2                             | jdbc:x://db;pwd=***
            Bad setting password = hunter2                      | Bad setting password =***
            No driver for jdbc:x://me:hunter2@db/shop           | No driver for ***@db/shop
            No driver for jdbc:x://me:hun@ter/2@db/shop         | No driver for ***@db/shop
            No driver for jdbc:x://me:hunter2'@db/shop          | No driver for ***@db/shop
            No driver for jdbc:x://me:two words@db/shop         | No driver for ***@db/shop
            Incorrect port value : hunter2@db                   | Incorrect port value : ***@db
            """)
    void hidesPasswords(String text, String redacted) {
        assertThat(Secrets.redact(text)).isEqualTo(redacted);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Access denied for user 'me'@'db' (using password: YES)",
                "FATAL: password authentication failed for user \"me\"",
                "No suitable driver found for jdbc:x://db:5432/shop?user=me"
            })
    void keepsWhatHoldsNone(String text) {
        SQLException error = new SQLException(text, new IOException("refused"));

        assertThat(Secrets.redact(error)).isSameAs(error);
    }

    @Test
    void copiesAnErrorWhoseCauseHoldsOne() {
        SQLException error = new SQLException("No connection", "08001", 42, new IOException("db?password=hunter2"));

        Throwable redacted = Secrets.redact(error);

        assertThat(redacted).hasMessage("No connection").hasRootCauseMessage("db?password=***");
        assertThat(redacted.getStackTrace()).isEqualTo(error.getStackTrace());
        assertThat(((SQLException) redacted).getSQLState()).isEqualTo("08001");
        assertThat(((SQLException) redacted).getErrorCode()).isEqualTo(42);
    }

    @Test
    void dropsSuppressedAndChainedErrors() {
        SQLException suppressing = new SQLException("No connection");
        suppressing.addSuppressed(new IOException("password=hunter2"));
        SQLException chained = new SQLException("No connection");
        chained.setNextException(new SQLException("password=hunter2"));

        assertThat(Secrets.redact(suppressing)).hasMessage("No connection").hasNoSuppressedExceptions();
        assertThat((Throwable) ((SQLException) Secrets.redact(chained)).getNextException())
                .isNull();
    }

    @Test
    void endsOnCausesThatFormACircle() {
        Exception first = new Exception("password=hunter2");
        first.initCause(new Exception("second", first));

        for (Throwable error = Secrets.redact(first); error != null; error = error.getCause()) {
            assertThat(error.getMessage()).isIn("password=***", "second");
        }
    }
}
