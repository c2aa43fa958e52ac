package dev.featwright.runtime.internal.db.mysql;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.db.Session;
import java.sql.SQLException;

/** MySQL's driver can be set to a narrow encoding, in which it sends a question mark for any other letter. */
final class MysqlEncoding {

    private static final String WHOLE_UNICODE = "utf8mb4";

    private MysqlEncoding() {}

    static void requireUnicode(Session session) throws SQLException {
        if (Mysql.isMariaDbDriver(session.connection())) {
            return;
        }
        for (String encoding : session.list(MysqlSql.ENCODINGS.with(), row -> row.getString(1))) {
            if (encoding != null && !encoding.equals(WHOLE_UNICODE)) {
                throw new Failure(
                        Stage.CONNECT,
                        "The connection's character set is " + encoding + ", which would lose text. It must be "
                                + WHOLE_UNICODE + ": remove characterEncoding and characterSetResults from the URL.");
            }
        }
    }
}
