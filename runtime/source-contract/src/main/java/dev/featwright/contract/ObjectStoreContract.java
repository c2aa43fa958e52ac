package dev.featwright.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.featwright.files.Csv;
import dev.featwright.files.internal.store.Location;
import dev.featwright.files.store.Store;
import dev.featwright.parquet.Parquet;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.Target;
import dev.featwright.runtime.TransferException;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a store does besides if it has buckets and listings. The bucket of {@link #root} is named {@code lake}. */
public abstract class ObjectStoreContract extends StoreContract {

    @Test
    protected void aListingGoesPastItsFirstPageAndGivesTheVersions() throws IOException {
        String name = newName();
        IntStream.rangeClosed(1, 1005).parallel().forEach(id -> put(name + "/" + id + ".csv", item(id)));
        try (CuttingProxy proxy = new CuttingProxy(port())) {
            Csv source = at(name, proxy.port(), secret(), Csv::folder);

            List<Source.Part> parts = source.parts();
            long listed = proxy.received();

            assertThat(parts)
                    .map(Source.Part::name)
                    .containsExactlyElementsOf(IntStream.rangeClosed(1, 1005)
                            .mapToObj(id -> source.name() + "/" + id + ".csv")
                            .toList());
            assertThat(parts).allMatch(part -> part.isAt(part.version().orElseThrow()));
            assertThat(proxy.received()).as("no request for each file").isEqualTo(listed);

            proxy.cutAfter(listed - 200, CuttingProxy.Cut.CLOSE, true);
            assertThat(catchThrowable(source::parts)).isInstanceOf(TransferException.class);
        }
    }

    @Test
    protected void aFolderIsReadByItsPatternAndOnlyItsNewFilesAgain() {
        String name = newName();
        put(name + "/2024/01/a.csv", item(1));
        put(name + "/2024/02/a.csv", item(2));
        put(name + "/2024/02/_SUCCESS", item(7));
        put(name + "/2025/01/a.csv", item(8));
        put(name + "0/2024/01/a.csv", item(9));
        var pipeline = items(at(name, Csv::folder).matching("2024/.*/.*"));

        assertThat(pipeline.run().fetched()).isEqualTo(2);
        put(name + "/2024/03/a.csv", item(3));
        assertThat(pipeline.run().fetched()).isOne();
        assertThat(rows(pipeline)).map(ItemFeatures::itemId).containsExactly(1L, 2L, 3L);
    }

    @Test
    protected void aKeyIsTakenAsItStands() {
        String name = newName();
        List<String> keys = List.of("at=10%3A30/a.csv", "a b+c/#1 100%.csv", "größe/名&[x];'.csv");
        keys.forEach(key -> put(name + "/" + key, item(keys.indexOf(key))));

        assertThat(items(at(name + "/", Csv::folder).matching(".*/.*")).run().inserted())
                .isEqualTo(3);
        for (String key : keys) {
            Csv file = at(name + "/" + key, Csv::file);
            assertThat(file.name()).isEqualTo(root(port(), secret()) + name + "/" + key);
            items(file)
                    .into(newName())
                    .to(this.<Target>at(name + "-out/" + key, Csv::target))
                    .run();
            assertThat(get(name + "-out/" + key)).asString(UTF_8).contains(keys.indexOf(key) + ",5,");
        }
    }

    @Test
    protected void anAppendingTargetGetsAFileForEachChange() throws IOException {
        String name = newName();
        var target = at(name, Parquet::target).append();

        for (int count : new int[] {3, 3, 5}) {
            items(localItems(count)).to(target).run();
        }

        Parquet files = at(name, Parquet::folder);
        assertThat(files.parts()).hasSize(2);
        var copy = items(files).into("copy");
        copy.run();
        assertThat(rows(copy)).isEqualTo(Samples.storedItems(5));
    }

    @Test
    protected void filesAndFoldersAreToldApart() throws IOException {
        String name = newName();
        put(name + "/a.csv", item(1));
        Location bucket = at("", Location::of);
        Location file = at(name + "/a.csv", Location::of);

        assertStops(at(name, Csv::file)).contains("is a folder");
        assertStops(at(name + "/a.csv", Csv::folder)).contains("is a file");
        assertStops(at(name + "/a", Csv::folder)).contains("does not exist");
        assertThat(bucket.store().stat(bucket.uri()).orElseThrow().folder()).isTrue();
        Store.Entry entry = file.store().stat(file.uri()).orElseThrow();
        assertThat(Duration.between(entry.modified().orElseThrow(), Instant.now())
                        .abs())
                .isLessThan(Duration.ofHours(1));
    }

    @Test
    protected void aMissingBucketIsNamed() {
        assertStops(at("a.csv", location -> Csv.file(location.replace("lake", "pond"))))
                .contains("pond", "HTTP 404");
    }

    @Test
    protected void credentialsInALocationAreRefusedAndNotRepeated() {
        for (String user : List.of("me:s3cr3t@", "me:s3/cr3t@", "me:1/s3cr3t@", "me:s3#cr3t@", "me:s3?cr3t@")) {
            assertThat(catchThrowable(() -> at("a", location -> Csv.file(location.replace("//", "//" + user)))))
                    .isInstanceOf(TransferException.class)
                    .satisfies(failure -> assertThat(trace(failure)).doesNotContain("cr3t"));
        }
        assertThat(trace(catchThrowable(() -> at("a?X-Amz-Signature=s3cr3t", Csv::file))))
                .contains("Write the location as")
                .doesNotContain("s3cr3t");
    }

    /** A CSV file with one item. */
    protected static byte[] item(int id) {
        return ("item_id,quantity,label\n" + id + ",5,x\n").getBytes(UTF_8);
    }
}
