package dev.featwright.gcs;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.api.gax.retrying.RetrySettings;
import com.google.auth.oauth2.AccessToken;
import com.google.auth.oauth2.OAuth2Credentials;
import com.google.cloud.storage.StorageOptions;
import dev.featwright.contract.ObjectStoreContract;
import dev.featwright.contract.WebServer;
import dev.featwright.files.Csv;
import dev.featwright.files.internal.store.Location;
import dev.featwright.files.store.Store;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Google's client against our stand-in for its server. */
class GcsStoreTest extends ObjectStoreContract {

    private static final JsonApi API = new JsonApi();
    private static WebServer server;

    @BeforeAll
    static void start() throws IOException {
        server = new WebServer(API);
    }

    @AfterAll
    static void stop() {
        server.close();
        API.objects.clear();
    }

    @Override
    protected int port() {
        return server.port();
    }

    @Override
    protected String secret() {
        return JsonApi.TOKEN;
    }

    @Override
    protected String root(int port, String secret) {
        return "gs://lake/";
    }

    @Override
    protected Store client(int port, String secret) {
        return new GcsStore(StorageOptions.http()
                .setHost("http://127.0.0.1:" + port)
                .setProjectId("featwright")
                .setCredentials(OAuth2Credentials.create(new AccessToken(secret, null)))
                .setRetrySettings(RetrySettings.newBuilder().setMaxAttempts(3).build())
                .build()
                .getService());
    }

    @Override
    protected void put(String key, byte[] content) {
        API.put(key, content.clone());
    }

    @Override
    protected byte[] get(String key) {
        return API.objects.get(key).content.clone();
    }

    @Override
    protected void delete(String key) {
        API.objects.remove(key);
    }

    @Test
    void anObjectWithAContentEncodingIsRead() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
            out.write(item(1));
        }
        put("a.encoded", packed.toByteArray());

        assertThat(at("a.encoded", Csv::file).describe().size()).isEqualTo(3);
    }

    /** Making a location sends no request. */
    @Test
    void theClassPathIsEnough() {
        assertThat(Location.of("gs://lake/a.csv").store()).isInstanceOf(GcsStore.class);
    }
}
