package dev.featwright.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.featwright.files.Csv;
import dev.featwright.files.internal.store.Location;
import dev.featwright.files.store.Store;
import dev.featwright.files.store.Stores;
import dev.featwright.parquet.Parquet;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.Target;
import dev.featwright.runtime.TargetReport;
import dev.featwright.runtime.TransferException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Function;
import org.assertj.core.api.AbstractStringAssert;
import org.junit.jupiter.api.Test;

/** What every remote {@link Store} does. It passes the contract of a source with a CSV file. */
public abstract class StoreContract extends RemoteSourceContract {

    /** The location that the keys are under, ending in a slash. */
    protected abstract String root(int port, String secret);

    /** Speaks only to this port of 127.0.0.1, and gives up within a few seconds. */
    protected abstract Store client(int port, String secret);

    /** Writes a file without our code. */
    protected abstract void put(String key, byte[] content);

    /** Reads a file without our code. */
    protected abstract byte[] get(String key);

    /** Deletes a file without our code. */
    protected abstract void delete(String key);

    @Override
    protected final void store(Table table) throws IOException {
        put(table.name() + ".csv", Files.readAllBytes(TableFiles.csv(table, folder.resolve("upload.csv"))));
    }

    @Override
    protected final Source source(String table, int port, String secret) {
        return at(table + ".csv", port, secret, Csv::file);
    }

    @Test
    protected void aFileThatWasTakenIsNotDownloadedAgain() throws IOException {
        String name = newName();
        store(Samples.items(name, 20_000));
        try (CuttingProxy proxy = new CuttingProxy(port())) {
            var pipeline = items(source(name, proxy.port(), secret())).chunkSize(100);
            long size = get(name + ".csv").length;

            pipeline.run();
            long first = proxy.received();
            pipeline.run();

            assertThat(first).as("one download, and no request for each chunk").isBetween(size, size + 10_000);
            assertThat(proxy.received() - first).isLessThan(5_000);
        }
    }

    @Test
    protected void parquetIsReadAndWritten() throws IOException {
        String name = newName();
        put(name + ".parquet", Files.readAllBytes(TableFiles.parquet(Samples.items(name, 3000), folder.resolve("in"))));

        items(at(name + ".parquet", Parquet::file))
                .to(this.<Target>at(name + "-out.parquet", Parquet::target))
                .run();

        var copy = items(Parquet.file(Files.write(folder.resolve("out"), get(name + "-out.parquet"))))
                .into("copy");
        copy.run();
        assertThat(rows(copy)).isEqualTo(Samples.storedItems(3000));
    }

    @Test
    protected void aTargetIsWrittenOnlyWhenTheTableOrTheFileHasChanged() throws IOException {
        String key = newName() + ".csv";
        var pipeline = items(localItems(3)).to(this.<Target>at(key, Csv::target));
        pipeline.run();
        byte[] written = get(key);

        assertThat(written).asString().startsWith("item_id,quantity,label").hasLineCount(4);
        assertThat(pipeline.run().targets()).map(TargetReport::written).containsExactly(0L);
        put(key, new byte[] {'x'});
        pipeline.run();
        assertThat(get(key)).isEqualTo(written);
        pipeline.from(localItems(5)).run();
        assertThat(get(key)).asString().hasLineCount(6);
    }

    @Test
    protected void aTargetWithAWrongSecretLagsAndDoesNotRepeatIt() throws IOException {
        var pipeline = items(localItems(3)).to(this.<Target>at(newName() + ".csv", port(), wrongSecret(), Csv::target));

        var report = pipeline.run();

        assertThat(report.targets().get(0).lag().orElseThrow()).contains("access is denied");
        assertHasNoSecret(report + " " + report.targets() + pipeline.status() + pipeline.history());
    }

    @Test
    protected void aDraftIsNotSeenUntilItIsPublished() throws IOException {
        String key = newName();
        Location file = at(key, Location::of);
        put(key, new byte[] {1});
        Path staged;

        try (Store.Draft draft = file.store().draft(file.uri())) {
            staged = Files.write(draft.path(), new byte[] {2, 3});
        }

        assertThat(get(key)).containsExactly(1);
        assertThat(staged).doesNotExist();
    }

    @Test
    protected void anUploadThatIsCutOffLeavesTheOldFile() throws IOException {
        String key = newName();
        put(key, new byte[] {1});
        try (CuttingProxy proxy = new CuttingProxy(port())) {
            Location file = at(key, proxy.port(), secret(), Location::of);
            try (Store.Draft draft = file.store().draft(file.uri())) {
                Files.write(draft.path(), new byte[1 << 20]);
                proxy.cutUploadsAfter(1 << 19);

                assertHasNoSecret(trace(catchThrowable(draft::publish)));
                assertThat(get(key)).containsExactly(1);

                proxy.mend();
                draft.publish();
                assertThat(get(key)).hasSize(1 << 20);
            }
        }
    }

    /** It is larger than one part or block of any store. */
    @Test
    protected void aLargeFileArrivesWhole() throws IOException {
        Location file = at(newName(), Location::of);
        Path staged;
        try (Store.Draft draft = file.store().draft(file.uri())) {
            try (OutputStream out = Files.newOutputStream(draft.path())) {
                byte[] block = new byte[1_000_003];
                new Random(1).nextBytes(block);
                for (int count = Integer.getInteger("featwright.megabytes", 70); count > 0; count--) {
                    out.write(block);
                }
            }
            draft.publish();

            try (Store.Local copy = download(file)) {
                staged = copy.path();
                assertThat(Files.mismatch(staged, draft.path())).isEqualTo(-1);
            }
        }
        assertThat(staged).doesNotExist();
    }

    @Test
    protected void aFileThatIsReplacedOrDeletedAfterItWasChosenIsAnError() throws IOException {
        String name = newName();
        store(Samples.items(name, 3));
        Source.Part part = source(name, port(), secret()).parts().get(0);
        byte[] sameSize = get(name + ".csv");
        sameSize[sameSize.length - 3]++;

        put(name + ".csv", sameSize);
        assertThatExceptionOfType(TransferException.class)
                .isThrownBy(() -> part.open(ItemFeatureSet.DEFINITION.inputs(), 10))
                .withMessageContainingAll(name + ".csv", "changed while it was read");
        delete(name + ".csv");
        assertThatExceptionOfType(TransferException.class)
                .isThrownBy(() -> part.open(ItemFeatureSet.DEFINITION.inputs(), 10))
                .withMessageContaining("changed while it was read");
    }

    @Test
    protected void aDownloadThatIsTriedAgainNeverMixesTwoVersions() throws IOException {
        String key = newName();
        byte[] content = new byte[1 << 20];
        put(key, content);
        try (CuttingProxy proxy = new CuttingProxy(port())) {
            Location file = at(key, proxy.port(), secret(), Location::of);

            proxy.cutAfter(content.length / 2, CuttingProxy.Cut.CLOSE, false);
            try (Store.Local copy = download(file)) {
                assertThat(proxy.hasCut()).isTrue();
                assertThat(Files.readAllBytes(copy.path())).isEqualTo(content);
            }

            Arrays.fill(content, (byte) 1);
            proxy.cutAfter(content.length / 2, CuttingProxy.Cut.CLOSE, false);
            proxy.onCut(() -> put(key, content));
            assertThatIOException().isThrownBy(() -> download(file)).withMessageContaining("changed while it was read");
        }
    }

    @Test
    protected void aMissingOrEmptyFileIsNamed() {
        String key = newName() + ".csv";
        Csv file = at(key, Csv::file);

        assertStops(file).endsWith(key + " does not exist. Check the location.");
        put(key, new byte[0]);
        assertStops(file).endsWith(key + " is empty.");
    }

    /** Makes a source or a target from a key's location, while the store is registered. */
    protected final <T> T at(String key, Function<String, T> make) {
        return at(key, port(), secret(), make);
    }

    /** The same through another port, or with another secret. */
    protected final <T> T at(String key, int port, String secret, Function<String, T> make) {
        String root = root(port, secret);
        Stores.Registration registered = Stores.register(root.replaceFirst("//.*", "//"), client(port, secret));
        try (registered) {
            return make.apply(root + key);
        }
    }

    /** Asserts that describing it fails, and gives the message. */
    protected static AbstractStringAssert<?> assertStops(Source source) {
        Throwable failure = catchThrowable(source::describe);
        assertThat(failure).isInstanceOf(TransferException.class);
        return assertThat(failure.getMessage());
    }

    /** Runs the items through a pipeline, to a target. */
    protected final void load(Source items, Target target) {
        items(items).to(target).run();
    }

    final Source localItems(int count) throws IOException {
        return Csv.file(TableFiles.csv(Samples.items("items", count), folder.resolve("items.csv")));
    }

    private static Store.Local download(Location file) throws IOException {
        return file.store().local(file.stat().orElseThrow());
    }
}
