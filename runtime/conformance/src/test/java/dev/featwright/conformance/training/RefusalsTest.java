package dev.featwright.conformance.training;

import static dev.featwright.conformance.support.Failures.failureOf;
import static dev.featwright.conformance.training.Fixtures.at;
import static dev.featwright.conformance.training.Fixtures.column;
import static dev.featwright.conformance.training.Fixtures.day;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.Join;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.TrainingSet;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.testservers.Engine;
import java.time.Duration;

class RefusalsTest {

    private static final Join BALANCE = Join.of(BalanceFeatureSet.DEFINITION);

    @OnEveryDatabase(only = Engine.SQLITE)
    void whatCouldLeakIsRefusedBeforeAnythingIsRead(Db db) {
        assertThat(refusal(db, Join.of(OutlayFeatureSet.DEFINITION).features("SUM__AMOUNT__SUM_U__FORWARD__3")))
                .contains("SUM__AMOUNT__SUM_U__FORWARD__3 looks FORWARD", "Join.labelsOf");
        assertThat(refusal(db, Join.of(OutlayFeatureSet.DEFINITION).features("sum__amount__sum_u__forward__3")))
                .contains("looks FORWARD");
        assertThat(refusal(db, Join.of(LifetimeFeatureSet.DEFINITION)))
                .contains("Lifetime", "without history", "@FactSet");
        assertThat(refusal(db, Join.of(LifetimeFeatureSet.DEFINITION).withLaterEdits()))
                .contains("without history");
        assertThat(refusal(db, Join.of(DraftFeatureSet.DEFINITION)))
                .contains("long version of Draft", "withLaterEdits");
        assertThat(refusal(db, Join.of(RevisionFeatureSet.DEFINITION))).contains("Revision", "withLaterEdits");
        assertThat(db.log().sent()).isEmpty();
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void aJoinThatDoesNotFitNamesItsCause(Db db) {
        Join labels = Join.labelsOf(OutlayFeatureSet.DEFINITION);

        assertThat(refusal(db, Join.of(NoteFeatureSet.DEFINITION))).contains("Note has no key");
        assertThat(refusal(db, BALANCE.features("cnets"))).contains("\"cnets\"", "cents, state");
        assertThat(refusal(db, BALANCE.key("acount", "item"))).contains("The key of Balance", "\"acount\"");
        assertThat(refusal(db, BALANCE.key("account", "payer"))).contains("\"payer\"", "account, item, cutoff");
        assertThat(refusal(db, BALANCE, BALANCE)).contains("two columns \"cents\"", "prefix");
        assertThat(refusal(db, BALANCE.maxAge(3))).contains("must be a duration");
        assertThat(refusal(db, Join.of(GaugeFeatureSet.DEFINITION).maxAge(Duration.ZERO)))
                .contains("must be an integer");
        assertThat(refusal(db, Join.of(GaugeFeatureSet.DEFINITION))).contains("LocalDate", "long step of Gauge");
        assertThat(refusal(db, Join.of(ArticleFeatureSet.DEFINITION).maxAge(1))).contains("have no time");
        assertThat(refusal(db, BALANCE, Join.of(ArticleFeatureSet.DEFINITION).key("item", "account")))
                .contains("a column for each");
        assertThat(refusal(db, labels.features("SUM__AMOUNT"))).contains("is no label");
        assertThat(refusal(db, labels.maxAge(Duration.ZERO))).contains("no maxAge");
        assertThat(refusal(db, Join.labelsOf(BalanceFeatureSet.DEFINITION))).contains("has no labels");
        assertThat(refusal(db)).contains("has no features");
        assertThat(failureOf(Stage.PLAN, TrainingSet.on(db.jdbi()).join(BALANCE)::stream))
                .hasMessageContaining("has no spine");
        assertThatThrownBy(() -> BALANCE.maxAge(Duration.ofDays(-1))).isInstanceOf(IllegalArgumentException.class);
    }

    @OnEveryDatabase
    void aTableMustHaveWhatIsChosen(Db db) {
        TrainingSet spine = at(db, ValueType.DATE, day(1));
        assertThat(failureOf(Stage.INSPECT, spine.join(BALANCE)::stream))
                .hasMessageContaining("balance_features does not exist. Run the pipeline first.");

        Fixtures.storeBalances(db);
        db.execute("ALTER TABLE balance_features DROP COLUMN state");

        assertThat(failureOf(Stage.INSPECT, spine.join(BALANCE)::stream)).hasMessageContaining("no column \"state\"");
        assertThat(column(spine.join(BALANCE.features("cents")), "cents")).containsExactly(10L);
        assertThat(db.log().openConnections()).isZero();
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void aStoredValueThatCannotBeReadIsAnErrorAndNotNull(Db db) {
        Fixtures.storeBalances(db);
        db.execute("UPDATE balance_features SET cents = 'many' WHERE account = 'b'");

        assertThat(failureOf(Stage.FETCH, at(db, ValueType.DATE, day(1)).join(BALANCE)::stream))
                .hasMessageContainingAll("account = 'b'", "balance_features", "cents", "many");
    }

    private static String refusal(Db db, Join... joins) {
        TrainingSet training = at(db, ValueType.DATE, day(1));
        for (Join join : joins) {
            training = training.join(join);
        }
        return failureOf(Stage.PLAN, training::stream).getMessage();
    }
}
