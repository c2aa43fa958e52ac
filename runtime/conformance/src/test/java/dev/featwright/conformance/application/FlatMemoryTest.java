package dev.featwright.conformance.application;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.support.SmallHeap;
import dev.featwright.testservers.Engine;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

class FlatMemoryTest {

    /** Not on MySQL, which takes many minutes over it where the server runs emulated. */
    @OnEveryDatabase(only = {Engine.SQLITE, Engine.POSTGRESQL, Engine.MARIADB})
    void loadsAndRefreshesMoreThanTheHeapHolds(Db db, @TempDir Path folder) throws Exception {
        String token = db.pick("hex(randomblob(20))", "md5(CAST(n AS TEXT))", "left(sha2(n, 256), 40)");
        String padding = db.pick("printf('%400s', '')", "repeat(' ', 400)", "repeat(' ', 400)");
        db.execute(
                "CREATE TABLE tokens AS SELECT " + token + " AS token, n FROM " + Items.numbers(1, 300_000),
                "CREATE VIEW raw_tokens AS SELECT token, n, " + padding + " AS padding FROM tokens");

        assertThat(SmallHeap.run(SmallHeapJob.class, db, folder))
                .containsExactly(
                        "300000 fetched, 300000 inserted", "300000 fetched, 3000 updated, 297000 unchanged",
                        "300000 fetched, 300000 inserted", "300000 fetched, 3000 updated, 297000 unchanged");
        for (String table : List.of("on_1", "on_2")) {
            assertThat(db.rows("SELECT count(*), sum(size) FROM " + table)).containsExactly("300000|44670000000");
        }
    }
}
