package dev.featwright.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import dev.featwright.testservers.LocalMongodb;
import dev.featwright.testservers.StorageEmulator;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.bson.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;

/** Every client library is on the class path here, as it is when {@code scripts/featwright} is given a location. */
class RemoteSourcesTest {

    private Shop shop;

    @BeforeEach
    void open(@TempDir Path folder) {
        shop = new Shop(folder);
    }

    @Test
    void aMongoDbCollectionIsInferredAndFiltered() throws IOException {
        String server = "127.0.0.1:" + LocalMongodb.start().orElseGet(() -> abort(LocalMongodb.HOW_TO_GET));
        try (MongoClient first = MongoClients.create("mongodb://" + server)) {
            first.getDatabase("admin")
                    .runCommand(Document.parse("{createUser: 'owner', pwd: 'hunter2', roles: ['root']}"));
        }
        String uri = "mongodb://owner:hunter2@" + server + "/shop.stock?authSource=admin";
        try (MongoClient owner = MongoClients.create(uri)) {
            owner.getDatabase("shop")
                    .getCollection("stock")
                    .insertMany(
                            List.of(Document.parse("{id: 1, city: 'Oslo'}"), Document.parse("{id: 2, city: 'Bern'}")));
            owner.getDatabase("shop").getCollection("stock").createIndex(Document.parse("{city: 'text'}"));
        }

        assertThat(shop.call("infer", uri).done()).contains("record Stock(", "String city");
        shop.call("run", "Stock", "--from", uri, "--where", "{city: 'Bern'}").done();

        assertThat(cities()).containsExactly("Bern");
        shop.call("run", "Stock", "--from", uri, "--where", "{$text: {$search: 'Oslo'}}", "--allow-indexes")
                .done();
        assertThat(cities()).containsExactly("Oslo", "Bern");
        assertThat(shop.call("run", "Stock", "--from", uri.replace(".stock", ""))
                        .failed())
                .contains("Name the collection")
                .doesNotContain("hunter2");
    }

    @Test
    void aDeltaTableInS3GoesToAFileThereWithTheSdksOwnVariables() throws Exception {
        try (StorageEmulator server =
                        StorageEmulator.s3Proxy(Path.of("target/dependency/s3proxy.jar"), "key", "secret");
                S3Client s3 = S3Client.builder()
                        .endpointOverride(URI.create("http://127.0.0.1:" + server.port()))
                        .region(Region.US_EAST_1)
                        .credentialsProvider(
                                StaticCredentialsProvider.create(AwsBasicCredentials.create("key", "secret")))
                        .forcePathStyle(true)
                        .build();
                Stream<Path> files = Files.walk(StockTable.write(shop.folder().resolve("stock")))) {
            s3.createBucket(it -> it.bucket("lake"));
            files.filter(Files::isRegularFile)
                    .forEach(file -> s3.putObject(
                            it -> it.bucket("lake")
                                    .key(shop.folder().relativize(file).toString()),
                            file));
            List<String> command = new ArrayList<>(List.of(
                    "env",
                    "AWS_ENDPOINT_URL=http://127.0.0.1:" + server.port(),
                    "AWS_REGION=us-east-1",
                    "AWS_ACCESS_KEY_ID=key",
                    "AWS_SECRET_ACCESS_KEY=secret"));
            command.addAll(Child.java(
                    "-Xmx128m",
                    "run",
                    "Stock",
                    "--url",
                    shop.url(),
                    "--from",
                    "s3://lake/stock",
                    "--to",
                    "s3://lake/out.csv"));

            try (Child child = Child.start(shop.folder(), command)) {
                child.outcome().done();
            }

            assertThat(cities()).containsExactly("Oslo", "St. John's");
            assertThat(s3.getObjectAsBytes(it -> it.bucket("lake").key("out.csv"))
                            .asUtf8String())
                    .contains("1,\"Oslo\"");
        }
    }

    @Test
    void aLocationWithoutAnEndingIsFirstLookedFor() {
        assertThat(Outcome.of("infer", shop.folder().resolve("orders").toUri()).failed())
                .contains("There is no file or folder", "orders");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run Order --from-url jdbc:teradata://dw.invalid                        | 1 | com.teradata.jdbc:terajdbc
            infer orders --from-url jdbc:hive2://hive.invalid                      | 1 | org.apache.hive:hive-jdbc
            infer orders --from-url jdbc:snowflake://localhost                     | 2 | Write the URL as
            infer orders --url jdbc:hive2://hive.invalid                           | 2 | Give its URL as --from-url
            run Order --from-url jdbc:hive2://hive.invalid --keytab k              | 2 | --from-user
            run Order --from-url jdbc:hive2://h.invalid --keytab k --from-user etl | 2 | ;principal=
            """)
    void aWarehouseGoesThroughItsBuilder(String line, int exitCode, String message) {
        Outcome outcome = shop.call((Object[]) line.split(" ", -1));

        assertThat(exitCode == 1 ? outcome.failed() : outcome.misused()).contains(message);
    }

    private List<String> cities() {
        return shop.column("SELECT city FROM stock_features ORDER BY id");
    }
}
