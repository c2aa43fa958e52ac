package dev.featwright.conformance.application;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.Ddl;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.Pipeline;
import dev.featwright.testservers.Engine;
import java.time.Duration;

class TenantsTest {

    private static Pipeline<Charge, ChargeFeatures, ChargeFeatureDao> tenant(Db db, String schema, String charges) {
        db.execute(
                "CREATE SCHEMA " + schema,
                "CREATE TABLE " + schema + ".raw_charges (id BIGINT, account TEXT, amount INTEGER)",
                "INSERT INTO " + schema + ".raw_charges VALUES " + charges);
        return ChargeFeatureSet.on(db.dataSource(db.database().url("currentSchema=" + schema + ",public")))
                .onBadRow(OnBadRow.QUARANTINE)
                .lockTimeout(Duration.ZERO);
    }

    @OnEveryDatabase(only = Engine.POSTGRESQL)
    void eachSchemaKeepsItsOwnBookkeepingAndLock(Db db) {
        // The search path would find this table's bookkeeping, in public.
        Items.create(db, 2).run();
        Pipeline<Charge, ChargeFeatures, ChargeFeatureDao> north = tenant(db, "north", "(1, 'a', 1), (2, 'b', -1)");
        Pipeline<Charge, ChargeFeatures, ChargeFeatureDao> south = tenant(db, "south", "(1, 'a', 100)");

        try (HeldRun held = new HeldRun(north)) {
            assertThat(south.run().inserted()).isOne();
            assertThat(held.finish().inserted()).isOne();
        }
        db.execute("INSERT INTO south.raw_charges VALUES (2, 'a', 200)");
        south.run();

        assertThat(db.rows("SELECT balance FROM north.balances")).containsExactly("1");
        assertThat(db.rows("SELECT balance FROM south.balances")).containsExactly("300");
        assertThat(north.history()).hasSize(1);
        assertThat(south.history()).hasSize(2);
        assertThat(north.quarantine()).hasSize(1);
        assertThat(south.quarantine()).isEmpty();
        assertThat(db.rows("SELECT table_key FROM public.featwright_tables")).containsExactly("item_features");
    }

    @OnEveryDatabase(only = Engine.POSTGRESQL)
    void thePlansScriptSetsUpATenant(Db db) {
        Items.create(db, 2).run();
        Pipeline<Charge, ChargeFeatures, ChargeFeatureDao> north =
                tenant(db, "north", "(1, 'a', 1)").ddl(Ddl.NONE);

        db.execute("SET search_path = north, public");
        db.apply(north.plan().ddl());

        assertThat(north.run().inserted()).isOne();
        assertThat(db.count("north.featwright_runs")).isOne();
        assertThat(db.rows("SELECT table_key FROM public.featwright_runs")).containsExactly("item_features");
    }
}
