package dev.featwright.spark.internal.stage;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.books.Logic;
import dev.featwright.runtime.internal.db.Backend;
import dev.featwright.runtime.internal.db.Home;
import dev.featwright.runtime.internal.db.Loader;
import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.db.Staging;
import dev.featwright.runtime.internal.inspect.Inspector;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.sql.FixedSql;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.sql.StandardSql;
import dev.featwright.runtime.internal.sql.TableName;
import dev.featwright.runtime.internal.sql.TableSql;
import dev.featwright.runtime.spi.SqlTemplates;
import dev.featwright.runtime.spi.Template;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Where other machines leave one run's rows. It holds bytes in numbered pieces, and not columns: a database takes and
 * gives those several times sooner, and bad rows and counts travel with the good rows.
 */
final class StageTable {

    private static final Logger LOG = LoggerFactory.getLogger(StageTable.class);
    private static final Schema PIECES = new Schema(List.of(
            Column.of("attempt", ValueType.LONG),
            Column.of("piece", ValueType.INT),
            Column.of("bytes", ValueType.BYTES)));

    private final Session session;
    private final Staging staging;
    private final TableSql sql;

    StageTable(Session session, Placement placement, String name) {
        Backend backend = session.backend();
        this.session = session;
        this.staging = backend.staging().orElseThrow();
        this.sql = new TableSql(
                SqlTemplates.of(backend.dialect())
                        .with(Template.INSERT, staging.insert().text()),
                placement.shelf().table().sibling(name),
                backend.syntax());
    }

    /** Only for the holder of the table's lock, to whom any other stage of the table is that of a run which died. */
    static StageTable create(Session session, Placement placement) throws SQLException {
        String prefix = "featwright_stage_" + hex(Logic.number(placement.shelf().key())) + "_";
        Home home = Inspector.home(session, placement);
        home.neighbours().stream()
                .filter(name -> name.startsWith(prefix))
                .forEach(name -> new StageTable(session, placement, name).drop());
        StageTable stage = new StageTable(session, placement, prefix + hex(uniqueNumber()));
        stage.alter(stage.staging.create());
        return stage;
    }

    static long uniqueNumber() {
        return UUID.randomUUID().getLeastSignificantBits();
    }

    private static String hex(long number) {
        return HexFormat.of().toHexDigits(number);
    }

    TableName name() {
        return sql.table();
    }

    Loader loader() throws SQLException {
        Backend backend = session.backend();
        return backend.loaders()
                .open(
                        session,
                        sql,
                        backend.catalogue()
                                .table(session, name())
                                .orElseThrow(() -> new Failure(
                                        Stage.WRITE,
                                        "The stage " + name() + " is not there. Its run has ended, or this machine "
                                                + "reaches another database than the one that started the run.")));
    }

    static Batch piece(long attempt, int number, byte[] bytes) {
        Batch piece = new Batch(PIECES, 1);
        int row = piece.addRow();
        piece.vector(0).setLong(row, attempt);
        piece.vector(1).setLong(row, number);
        piece.vector(2).setObject(row, bytes);
        return piece;
    }

    byte[] read(long attempt, int number) {
        try {
            return session
                    .listPrepared(
                            new Sql(sql.get(StandardSql.READ_STAGED).text(), List.of(attempt, number)),
                            row -> row.getBytes(1))
                    .stream()
                    .findFirst()
                    .orElseThrow(() -> new Failure(Stage.FETCH, "The stage " + name() + " has lost some of its rows."));
        } catch (SQLException e) {
            throw Failure.of(Stage.FETCH, "read the stage " + name(), e);
        }
    }

    /** Never fails, as the rows in it are of no more use to anybody. */
    void drop() {
        try {
            alter(List.of(StandardSql.DROP_STAGE));
        } catch (SQLException e) {
            LOG.warn("Could not drop the stage {}. The next run that needs one tries again.", name(), e);
        }
    }

    private void alter(List<FixedSql> statements) throws SQLException {
        try (Scope scope = session.backend().scopes().altering(session)) {
            for (FixedSql statement : statements) {
                session.execute(sql.get(statement));
            }
            scope.commit();
        }
    }
}
