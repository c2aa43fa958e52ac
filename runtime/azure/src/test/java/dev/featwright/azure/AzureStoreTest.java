package dev.featwright.azure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.azure.core.util.BinaryData;
import com.azure.storage.blob.BlobContainerClient;
import com.azure.storage.blob.BlobServiceClient;
import com.azure.storage.blob.BlobServiceClientBuilder;
import com.azure.storage.blob.sas.BlobContainerSasPermission;
import com.azure.storage.blob.sas.BlobServiceSasSignatureValues;
import com.azure.storage.common.policy.RequestRetryOptions;
import com.azure.storage.common.policy.RetryPolicyType;
import dev.featwright.contract.ObjectStoreContract;
import dev.featwright.contract.OnlineRetail;
import dev.featwright.files.Csv;
import dev.featwright.files.internal.store.Location;
import dev.featwright.files.store.Store;
import dev.featwright.runtime.Source;
import dev.featwright.testservers.StorageEmulator;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Against Azurite. A store without a client of its own gets only short host names, which cannot lead to Azure. */
class AzureStoreTest extends ObjectStoreContract {

    /** Microsoft publishes this key for the emulator's account. */
    private static final String KEY =
            "Eby8vdM02xNOcqFlqUwJPLlmEtlCDXJ1OUzFT50uSRZ6IFsuFq2UVErCz4I6tq/K1SZFPTOtr/KBHBeksoGMGw==";

    private static StorageEmulator server;
    private static BlobContainerClient lake;

    @BeforeAll
    static void start() throws IOException {
        server = StorageEmulator.azurite().orElse(null);
        assumeTrue(server != null, StorageEmulator.HOW_TO_GET_AZURITE);
        System.setProperty("AZURE_STORAGE_CONNECTION_STRING", connectionString(server.port(), KEY));
        lake = service(server.port(), KEY).createBlobContainer("lake");
    }

    @AfterAll
    static void stop() {
        if (server != null) {
            server.close();
        }
    }

    @Override
    protected int port() {
        return server.port();
    }

    @Override
    protected String secret() {
        return KEY;
    }

    @Override
    protected String root(int port, String secret) {
        return "abfss://lake@devstoreaccount1/";
    }

    @Override
    protected Store client(int port, String secret) {
        return new AzureStore(service(port, secret));
    }

    @Override
    protected void put(String key, byte[] content) {
        lake.getBlobClient(key).getBlockBlobClient().upload(BinaryData.fromBytes(content), true);
    }

    @Override
    protected byte[] get(String key) {
        return lake.getBlobClient(key).downloadContent().toBytes();
    }

    @Override
    protected void delete(String key) {
        lake.getBlobClient(key).delete();
    }

    @Test
    void theConnectionStringServesEveryScheme() {
        put("default.csv", item(1));

        for (String scheme : List.of("wasb", "wasbs", "abfs", "abfss")) {
            Source source = Csv.file(scheme + "://lake@devstoreaccount1/default.csv");
            assertThat(source.describe().size()).isEqualTo(3);
        }
    }

    @Test
    void anotherAccountsContainerIsNeverReadInItsPlace() {
        put("own.csv", item(1));

        assertStops(Csv.file("wasbs://lake@other/own.csv")).contains("other is not a host of Azure Storage");
        assertStops(at("own.csv", location -> Csv.file(location.replace("devstoreaccount1", "other"))))
                .contains("a client for the account devstoreaccount1");
    }

    @Test
    void aBrokenConnectionStringIsNamedAndNotRepeated() {
        for (String broken : List.of("s3cr3t", "AccountKey=s3cr3t", "s3cr3t=a;b")) {
            Store store = new AzureStore(null, broken);

            assertThatIOException()
                    .isThrownBy(() -> store.stat(URI.create("wasbs://lake@devstoreaccount1/a")))
                    .withMessage("AZURE_STORAGE_CONNECTION_STRING is not a valid connection string")
                    .withNoCause();
        }
    }

    @Test
    void aSharedAccessSignatureIsUsedAndNotShown() {
        put("signed/a.csv", item(1));
        String signature = lake.generateSas(new BlobServiceSasSignatureValues(
                Instant.now().plusSeconds(3600).atOffset(ZoneOffset.UTC), BlobContainerSasPermission.parse("rl")));
        Csv files = Csv.folder("abfss://lake@devstoreaccount1/signed?" + signature);
        Csv overHttp = Csv.file(lake.getBlobContainerUrl() + "/signed/a.csv?" + signature);

        assertThat(files.describe()).isEqualTo(overHttp.describe());
        assertThat(files.parts()).map(Source.Part::name).containsExactly("abfss://lake@devstoreaccount1/signed/a.csv");
        assertThat(overHttp.parts().get(0).version()).isPresent();
        assertStops(Csv.folder("abfss://lake@devstoreaccount1/signed?" + signature.replace("sig=", "sig=s3cr3t")))
                .contains("access is denied")
                .doesNotContain("s3cr3t");
    }

    @Test
    void anEmptyDirectoryOfDataLakeStorageIsAFolder() throws IOException {
        put("directory", new byte[0]);
        lake.getBlobClient("directory").setMetadata(Map.of("hdi_isfolder", "true"));
        Location directory = at("directory", Location::of);

        assertThat(directory.store().stat(directory.uri()).orElseThrow().folder())
                .isTrue();
    }

    @Test
    void onlineRetail() throws IOException, InterruptedException {
        put("retail.csv.gz", Files.readAllBytes(OnlineRetail.file()));
        String connectionString = connectionString(port(), KEY);

        OnlineRetail.check(folder, () -> {
            System.setProperty("AZURE_STORAGE_CONNECTION_STRING", connectionString);
            return Csv.file("wasbs://lake@devstoreaccount1/retail.csv.gz");
        });
    }

    private static BlobServiceClient service(int port, String key) {
        return new BlobServiceClientBuilder()
                .connectionString(connectionString(port, key))
                .retryOptions(new RequestRetryOptions(RetryPolicyType.FIXED, 3, 30, 50L, 50L, null))
                .buildClient();
    }

    private static String connectionString(int port, String key) {
        return "DefaultEndpointsProtocol=http;AccountName=devstoreaccount1;AccountKey=" + key
                + ";BlobEndpoint=http://127.0.0.1:" + port + "/devstoreaccount1;";
    }
}
