package dev.featwright.redis;

import static dev.featwright.redis.Scene.outcome;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.featwright.redis.Sets.Memo;
import dev.featwright.redis.internal.format.Keyspace;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.OnChange;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Status;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A deploy adds a feature to a note, which makes it a memo. */
class DeployTest {

    private final Scene scene = new Scene();
    private final Pipeline<Memo, MemoFeatures, MemoFeatureDao> newer =
            MemoFeatureSet.on(scene.db).to(scene.target);
    private final RedisReader<NoteFeatures, Long> oldReader = scene.reader(NoteFeatureSet.DEFINITION);
    private final RedisReader<MemoFeatures, Long> newReader = scene.reader(MemoFeatureSet.DEFINITION);

    @BeforeEach
    void runTheOlderCode() {
        scene.db.execute("INSERT INTO notes VALUES (1, 1, 'four'), (2, 1, '')");
        scene.notes().run();
    }

    @AfterEach
    void close() {
        scene.close();
    }

    @Test
    void bothReadersWorkAfterIt() {
        assertThat(oldReader.find(1L)).contains(new NoteFeatures(1, 1, "four"));

        assertThat(outcome(newer.run())).isEqualTo("all 2");

        assertThat(oldReader.find(1L)).contains(new NoteFeatures(1, 1, "four"));
        assertThat(newReader.findAll(List.of(1L, 2L)))
                .containsExactly(new MemoFeatures(1, 1, 0.25, "four"), new MemoFeatures(2, 1, Double.NaN, ""));
    }

    @Test
    void aReaderThatIsAheadOfTheRowsGetsNullOrIsToldSo() {
        assertThat(scene.reader(DraftFeatureSet.DEFINITION).find(1L)).contains(new DraftFeatures(1, null, "four", 1));
        assertThatThrownBy(() -> newReader.find(1L))
                .isInstanceOf(FeatwrightException.class)
                .hasMessageContainingAll("density", "not filled yet");
    }

    @Test
    void aDeferredFeatureIsNeverTakenForNaN() {
        newer.onChange(OnChange.DEFER).run();

        assertThatThrownBy(() -> newReader.find(2L))
                .hasMessage(catchThrowable(() -> newer.dao().find(2L)).getMessage())
                .hasMessageContaining("not filled yet");
        assertThat(oldReader.find(1L)).contains(new NoteFeatures(1, 1, "four"));

        newer.run();
        assertThat(newReader.find(2L).orElseThrow().density()).isNaN();
    }

    @Test
    void theOlderCodeDoesNotTakeTheFeatureAway() {
        newer.run();

        assertThat(outcome(scene.notes().dao().upsert(List.of(new NoteFeatures(3, 1, "late")))))
                .contains("lags", "Newer code");
        assertThat(newReader.find(1L).orElseThrow().density()).isEqualTo(0.25);

        assertThat(outcome(newer.publish())).isEqualTo("+1 -0");
        assertThat(oldReader.find(3L)).contains(new NoteFeatures(3, 1, "late"));
    }

    @Test
    void aRemovedFeatureStaysForItsReadersUntilItsRowChanges() {
        newer.run();
        scene.db.execute("UPDATE notes SET version = 2, body = 'edited' WHERE id = 2");

        assertThat(outcome(scene.notes().onChange(OnChange.REVERT).run())).isEqualTo("+1 -0");

        assertThat(oldReader.findAll(List.of(1L, 2L)))
                .containsExactly(new NoteFeatures(1, 1, "four"), new NoteFeatures(2, 2, "edited"));
        assertThat(newReader.find(1L)).contains(new MemoFeatures(1, 1, 0.25, "four"));
        assertThatThrownBy(() -> newReader.find(2L)).hasMessageContaining("does not have density.");
        assertThat(outcome(scene.notes().publish())).isEqualTo("+0 -0");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRemovedFeatureOutlastsTheBackfillOfOthers(boolean addsOne) {
        newer.run();
        Pipeline<?, ?, ?> newest = addsOne ? LetterFeatureSet.on(scene.db) : ShoutFeatureSet.on(scene.db);

        assertThat(outcome(newest.to(scene.target).run())).isEqualTo(addsOne ? "all 2" : "+2 -0");

        assertThat(newReader.findAll(List.of(1L, 2L)))
                .containsExactly(new MemoFeatures(1, 1, 0.25, "four!"), new MemoFeatures(2, 1, Double.NaN, "!"));
        assertThat(scene.reader(ShoutFeatureSet.DEFINITION).find(1L)).contains(new ShoutFeatures(1, 1, "four!"));
        assertThat(outcome(newest.to(scene.target).publish())).isEqualTo("+0 -0");
    }

    @Test
    void aRemovedFeatureOutlastsABackfillThatComesLaterAndARefill() {
        newer.run();
        var newest = LetterFeatureSet.on(scene.db).to(scene.target);

        newest.onChange(OnChange.DEFER).run();
        newest.run();
        scene.admin(0).hset(scene.namespace + ":note_features:" + Keyspace.bucketOf(new byte[] {'2'}), "2", "damaged");
        newest.forgetTarget(scene.target.name());

        assertThat(outcome(newest.publish())).isEqualTo("all 2");
        assertThat(newReader.find(1L)).contains(new MemoFeatures(1, 1, 0.25, "four!"));
        assertThat(scene.reader(LetterFeatureSet.DEFINITION).findAll(List.of(1L, 2L)))
                .containsExactly(new LetterFeatures(1, 1, 4, "four!"), new LetterFeatures(2, 1, 0, "!"));
    }

    @Test
    void withoutUpdatedAtARemovedFeatureGoesWhenAnotherOfItsRowChanges() {
        PageFeatureSet.on(scene.db).to(scene.target).run();
        RedisReader<PageFeatures, Long> pages = scene.reader(PageFeatureSet.DEFINITION);
        var sheets = SheetFeatureSet.on(scene.db).to(scene.target);

        assertThat(outcome(sheets.run())).isEqualTo("all 2");
        scene.db.execute("UPDATE notes SET version = 2, body = 'edited' WHERE id = 2");
        assertThat(outcome(sheets.fetch(Fetch.ALL).run())).isEqualTo("+1 -0");

        assertThat(pages.findAll(List.of(1L, 2L)))
                .containsExactly(new PageFeatures(1, "four", 1L), new PageFeatures(2, "edited", null));
    }

    @Test
    void aRemovedTotalGoesWhenItsKeyTakesAnotherEvent() {
        EditFeatureSet.on(scene.db).to(scene.target).run();
        scene.db.execute("INSERT INTO notes VALUES (2, 2, 'edited')");

        RevisionFeatureSet.on(scene.db).to(scene.target).run();

        assertThat(scene.reader(EditFeatureSet.DEFINITION).findAll(List.of(1L, 2L)))
                .containsExactly(new EditFeatures(1, 4L, 1L), new EditFeatures(2, 6L, null));
    }

    @Test
    void aFeatureThatComesBackIsGivenToEveryRow() {
        newer.run();
        assertThat(outcome(scene.notes().onChange(OnChange.REVERT).run())).isEqualTo("+0 -0");

        assertThat(outcome(newer.onChange(OnChange.REVERT).run())).isEqualTo("all 2");
    }

    @Test
    void anotherAddressOfTheSameRedisIsTheSameTarget() {
        RedisTarget alias = scene.target(scene.url.replace(scene.server.host(), "localhost"));
        scene.db.execute("INSERT INTO notes VALUES (3, 1, 'third')");

        assertThat(outcome(NoteFeatureSet.on(scene.db).to(alias).run())).isEqualTo("+1 -0");
        assertThat(outcome(scene.notes().publish())).isEqualTo("+0 -0");
        assertThat(scene.notes().status().targets())
                .singleElement()
                .extracting(Status.TargetStatus::target)
                .isEqualTo(scene.target.name());

        MemoFeatureSet.on(scene.db).to(alias).run();
        assertThat(outcome(scene.notes().publish())).contains("lags", "Newer code");
        assertThat(newReader.find(1L).orElseThrow().density()).isEqualTo(0.25);
    }

    @Test
    void anotherNamespaceIsAnotherTarget() {
        RedisTarget other = scene.target(scene.url + "-other");

        assertThat(outcome(NoteFeatureSet.on(scene.db).to(other).publish())).isEqualTo("all 2");
        assertThat(outcome(scene.notes().publish())).isEqualTo("+0 -0");
        assertThat(scene.notes().status().targets()).hasSize(2);
    }

    @Test
    void aReaderOfAFeatureThatWasRemovedIsToldWhyOnlyTheTableHasIt() {
        newer.run();
        scene.notes().onChange(OnChange.REVERT).run();
        String head = scene.namespace + ":note_features:table";
        String[] former = scene.admin(0).hget(head, "former").split(" ", 2);
        long aDayEarlier = Long.parseLong(former[1]) - TimeUnit.DAYS.toMicros(1);
        scene.admin(0).hset(head, "former", former[0] + " " + aDayEarlier);

        scene.notes().forgetTarget(scene.target.name());
        scene.notes().publish();

        assertThat(newer.dao().find(1L)).map(MemoFeatures::density).contains(0.25);
        assertThatThrownBy(() -> newReader.find(1L))
                .isInstanceOf(FeatwrightException.class)
                .hasMessageContainingAll("does not have density.", "remove it from readers first");
    }

    @Test
    void aReaderOfAnotherSetIsRefused() {
        assertThatThrownBy(() -> scene.reader(MisfitFeatureSet.DEFINITION).find(1L))
                .hasMessageContaining("its column \"body\" has the type String, not long");
        assertThatThrownBy(() -> scene.reader(BalanceFeatureSet.DEFINITION)
                        .table("note_features")
                        .find("1"))
                .hasMessageContaining("its key is [id], so it is of another set");
    }
}
