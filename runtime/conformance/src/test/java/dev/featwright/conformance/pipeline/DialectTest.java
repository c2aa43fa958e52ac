package dev.featwright.conformance.pipeline;

import static dev.featwright.conformance.support.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.ItemFeatureSet;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.support.Proxies;
import dev.featwright.runtime.Dialect;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Stage;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;

class DialectTest {

    @OnEveryDatabase
    void anUnknownProductWorksOnceItsDialectIsNamed(Db db) {
        Items.create(db, 2);
        Pipeline<?, ?, ?> pipeline = ItemFeatureSet.on(
                Proxies.dataSource(() -> renamed(db.dataSource().getConnection())));

        assertThat(failureOf(Stage.CONNECT, pipeline::run)).hasMessageContainingAll("Lookalike", "dialect(");
        assertThat(db.log().openConnections()).isZero();

        assertThat(pipeline.dialect(db.dialect()).run().dialect()).isEqualTo(db.dialect());
        assertThat(Items.stored(db)).isEqualTo(Items.upTo(2));
    }

    @OnEveryDatabase
    void theWrongDialectFailsBeforeAnyWrite(Db db) {
        Dialect wrong = db.pick(Dialect.POSTGRESQL, Dialect.MARIADB, Dialect.SQLITE);

        assertThat(failureOf(Stage.INSPECT, Items.create(db, 2).dialect(wrong)::run)
                        .report()
                        .dialect())
                .isEqualTo(wrong);
        assertThat(db.layout().hasTable("item_features")).isFalse();
    }

    private static Connection renamed(Connection connection) throws SQLException {
        DatabaseMetaData metadata = Proxies.around(
                DatabaseMetaData.class,
                connection.getMetaData(),
                (method, arguments, original) ->
                        method.equals("getDatabaseProductName") ? "Lookalike" : original.call());
        return Proxies.around(
                Connection.class,
                connection,
                (method, arguments, original) -> method.equals("getMetaData") ? metadata : original.call());
    }
}
