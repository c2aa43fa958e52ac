package dev.featwright.s3;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.featwright.contract.CuttingProxy;
import dev.featwright.contract.Lines;
import dev.featwright.contract.ObjectStoreContract;
import dev.featwright.contract.OnlineRetail;
import dev.featwright.files.Csv;
import dev.featwright.files.internal.store.Location;
import dev.featwright.files.store.Store;
import dev.featwright.files.store.Stores;
import dev.featwright.parquet.Parquet;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.Target;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.testservers.StorageEmulator;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;
import software.amazon.awssdk.services.s3.endpoints.S3EndpointParams;
import software.amazon.awssdk.services.s3.presigner.S3Presigner;

/** Against S3Proxy. */
class S3StoreTest extends ObjectStoreContract {

    private static final String ACCESS_KEY = "featwright";
    private static final String SECRET_KEY = "the-secret-key-of-the-emulator";
    private static final long TWO_PARTS = 65L << 20;

    private static StorageEmulator server;
    private static S3Client s3;

    @BeforeAll
    static void start() throws IOException {
        server = StorageEmulator.s3Proxy(Path.of("target/dependency/s3proxy.jar"), ACCESS_KEY, SECRET_KEY);
        s3 = builder(server.port(), SECRET_KEY).build();
        s3.createBucket(it -> it.bucket("lake"));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Override
    protected int port() {
        return server.port();
    }

    @Override
    protected String secret() {
        return SECRET_KEY;
    }

    @Override
    protected String root(int port, String secret) {
        return "s3://lake/";
    }

    @Override
    protected Store client(int port, String secret) {
        return new S3Store(builder(port, secret).build());
    }

    @Override
    protected void put(String key, byte[] content) {
        s3.putObject(it -> it.bucket("lake").key(key), RequestBody.fromBytes(content));
    }

    @Override
    protected byte[] get(String key) {
        return s3.getObjectAsBytes(it -> it.bucket("lake").key(key)).asByteArray();
    }

    @Override
    protected void delete(String key) {
        s3.deleteObject(it -> it.bucket("lake").key(key));
    }

    @Test
    void theDefaultChainServesBothSchemes() {
        put("default.csv", item(1));
        Map<String, String> settings = settings(port());
        settings.forEach(System::setProperty);
        try {
            assertThat(Csv.file("s3://lake/default.csv").describe().size()).isEqualTo(3);
            assertThat(Csv.file("s3a://lake/default.csv").describe().size()).isEqualTo(3);
        } finally {
            settings.keySet().forEach(System::clearProperty);
        }
    }

    @Test
    void onlyAnotherServerIsAddressedByPath() {
        var request = S3EndpointParams.builder().region(Region.EU_WEST_1).bucket("lake");

        assertThat(S3Store.endpoint(request.build()).join().endpointUrl().toUri())
                .hasHost("lake.s3.eu-west-1.amazonaws.com");
        assertThat(S3Store.endpoint(
                                request.endpoint("http://minio.invalid:9000").build())
                        .join()
                        .endpointUrl()
                        .toUri())
                .hasToString("http://minio.invalid:9000/lake");
    }

    @Test
    void noRegionNeedsToBeSet() throws IOException {
        put("anywhere.csv", item(1));
        Map<String, String> settings = new HashMap<>(settings(port()));
        settings.remove("aws.region");
        settings.put("aws.disableEc2Metadata", "true");
        settings.forEach(System::setProperty);
        try {
            assertThat(new S3Store().stat(URI.create("s3://lake/anywhere.csv")))
                    .map(Store.Entry::size)
                    .contains((long) item(1).length);
        } finally {
            settings.keySet().forEach(System::clearProperty);
        }
    }

    @Test
    void anObjectWithoutAnETagIsReadByEveryRun() {
        put("untagged/a.csv", item(1));
        S3Client client = builder(port(), SECRET_KEY)
                .overrideConfiguration(it -> it.addExecutionInterceptor(new WithoutETags()))
                .build();
        Stores.Registration registered = Stores.register("s3://lake", new S3Store(client));
        try (registered) {
            for (Source source : List.of(Csv.file("s3://lake/untagged/a.csv"), Csv.folder("s3://lake/untagged"))) {
                assertThat(source.parts().get(0).version()).isEmpty();
                assertThat(Lines.of(source, Column.of("item_id", ValueType.LONG)))
                        .containsExactly("1");
            }
        }
    }

    @Test
    void aClientIsPassedInForItsBucket() {
        put("orders/2024/a.csv", item(1));
        S3Client client = s3;
        Stores.Registration registered = Stores.register("s3://lake", new S3Store(client));
        try (registered) {
            Source orders = Csv.folder("s3://lake/orders").matching("2024/.*\\.csv");
            Target features = Parquet.target("s3://lake/features.parquet");

            load(orders, features);
        }

        assertThat(get("features.parquet")).asString(US_ASCII).startsWith("PAR1");
    }

    @Test
    void aClientThatAddsNoChecksumsUploadsInPartsToo() throws IOException {
        Store store = new S3Store(builder(port(), SECRET_KEY)
                .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
                .build());
        URI file = URI.create("s3://lake/unchecked");

        try (Store.Draft draft = store.draft(file)) {
            publishTwoParts(draft);
        }

        assertThat(store.stat(file).orElseThrow().size()).isEqualTo(TWO_PARTS);
    }

    @Test
    void aSignedUrlIsReadOverHttpAndKeepsItsVersion() {
        put("signed.csv", item(1));
        Csv first = Csv.file(signed("signed.csv", Duration.ofHours(1)));
        Source.Part later =
                Csv.file(signed("signed.csv", Duration.ofHours(2))).parts().get(0);

        assertThat(first.describe().size()).isEqualTo(3);
        assertThat(later.name()).isEqualTo(endpoint(port()) + "/lake/signed.csv");
        assertThat(later.isAt(first.parts().get(0).version().orElseThrow())).isTrue();
    }

    @Test
    void anUploadInPartsThatFailsLeavesNone() throws IOException {
        try (CuttingProxy proxy = new CuttingProxy(port())) {
            Location file = at("parts", proxy.port(), secret(), Location::of);
            try (Store.Draft draft = file.store().draft(file.uri())) {
                proxy.cutUploadsAfter(1 << 20);

                assertThatIOException().isThrownBy(() -> publishTwoParts(draft));
            }
            assertThat(s3.listMultipartUploads(it -> it.bucket("lake")).uploads())
                    .isEmpty();
            assertThat(file.store().stat(file.uri())).isEmpty();
        }
    }

    @Test
    void onlineRetail() throws IOException, InterruptedException {
        put("retail.csv.gz", Files.readAllBytes(OnlineRetail.file()));
        int port = port();

        OnlineRetail.check(folder, () -> {
            settings(port).forEach(System::setProperty);
            return Csv.file("s3://lake/retail.csv.gz");
        });
    }

    private static void publishTwoParts(Store.Draft draft) throws IOException {
        try (var content = new RandomAccessFile(draft.path().toFile(), "rw")) {
            content.setLength(TWO_PARTS);
        }
        draft.publish();
    }

    private static Map<String, String> settings(int port) {
        return Map.of(
                "aws.accessKeyId",
                ACCESS_KEY,
                "aws.secretAccessKey",
                SECRET_KEY,
                "aws.region",
                "us-east-1",
                "aws.endpointUrlS3",
                endpoint(port).toString());
    }

    private String signed(String key, Duration life) {
        try (S3Presigner signer = S3Presigner.builder()
                .endpointOverride(endpoint(port()))
                .region(Region.US_EAST_1)
                .credentialsProvider(credentials(SECRET_KEY))
                .build()) {
            return signer.presignGetObject(it -> it.signatureDuration(life)
                            .getObjectRequest(get -> get.bucket("lake").key(key)))
                    .url()
                    .toString();
        }
    }

    private static S3ClientBuilder builder(int port, String secret) {
        return S3Client.builder()
                .endpointOverride(endpoint(port))
                .region(Region.US_EAST_1)
                .credentialsProvider(credentials(secret))
                .forcePathStyle(true);
    }

    private static AwsCredentialsProvider credentials(String secret) {
        return StaticCredentialsProvider.create(AwsBasicCredentials.create(ACCESS_KEY, secret));
    }

    private static URI endpoint(int port) {
        return URI.create("http://127.0.0.1:" + port);
    }
}
