package dev.featwright.files.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.files.Csv;
import dev.featwright.files.internal.store.Location;
import dev.featwright.runtime.TransferException;
import java.io.IOException;
import java.net.URI;
import java.net.UnknownHostException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Making a location sends no request. */
class LocationTest {

    @ParameterizedTest
    @CsvSource({"s3, s3", "S3A, s3", "wasb, azure", "wasbs, azure", "abfs, azure", "abfss, azure", "gs, gcs"})
    void aSchemeWithoutItsModuleNamesTheArtifact(String scheme, String module) {
        assertThatThrownBy(() -> Csv.file(scheme + "://me:s3cr3t@lake/a.csv"))
                .hasMessageEndingWith("Add the artifact dev.featwright:featwright-" + module + ".")
                .hasMessageNotContaining("s3cr3t");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://me:s3cr3t@my_host.invalid/a.csv",
                "HTTPS://s3cr3t@my_host.invalid/a.csv",
                "https://me:s3@cr3t@my_host.invalid/a.csv",
                "https://me:s3 cr3t%@my_host.invalid/a.csv",
                "https://my_host.invalid/a.csv?sig=s3cr3t",
                "https://my_host.invalid/a.csv#token=s3cr3t"
            })
    void aNameHoldsNoCredential(String location) {
        assertThat(Csv.file(location).name()).isEqualTo("https://my_host.invalid/a.csv");
        assertThat(Csv.target(location).name()).isEqualTo("https://my_host.invalid/a.csv");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"me:s3/cr3t@host.invalid", "me:s3#cr3t@host.invalid", "me:s3[cr3t@host.invalid", "me:cr3t@"})
    void aBrokenUrlIsRefusedAndNotRepeated(String authority) {
        assertThatThrownBy(() -> Csv.file("https://" + authority + "/a.csv"))
                .isInstanceOf(TransferException.class)
                .hasMessageNotContaining("cr3t")
                .hasNoCause();
    }

    @Test
    void aClientsFailureLosesItsCredentials() {
        IOException failure = new IOException(
                "GET https://me:s3cr3t@host/a?sig=s3cr3t failed.\nToken: s3cr3t", new UnknownHostException("host"));

        assertThat(Refusal.of(failure))
                .hasMessage("GET https://host/a failed: UnknownHostException host")
                .hasNoCause();
    }

    @Test
    void aBucketsOwnStoreGoesBeforeThatOfItsScheme() {
        Store forBucket = new MemoryStore();
        Store forScheme = new MemoryStore();
        var first = Stores.register("vault://lake/", forBucket);
        var second = Stores.register("vault://", forScheme);

        try (first;
                second) {
            assertThat(Location.of("VAULT://lake/a").store()).isSameAs(forBucket);
            assertThat(Location.of(URI.create("vault://lake")).store()).isSameAs(forBucket);
            assertThat(Location.of("vault://lake2/a").store()).isSameAs(forScheme);
        }

        assertThatThrownBy(() -> Location.of("vault://lake/a")).hasMessageContaining("Stores.register");
        assertThatThrownBy(() -> Stores.register("vault://lake/orders", forBucket))
                .hasMessageContaining("without a path");
    }

    @Test
    void aHostsHeadersGoToThatHostAlone() {
        String token = "s3cr3t";
        Store store = new HttpStore().header("Authorization", "Bearer " + token);
        var registered = Stores.register("https://data.example.com", store);

        try (registered) {
            assertThat(Location.of("https://data.example.com/a").store()).isSameAs(store);
            for (String other : new String[] {
                "http://data.example.com", "https://data.example.com.invalid", "https://data.example.com@x.invalid"
            }) {
                assertThat(Location.of(other + "/a").store()).isNotSameAs(store);
            }
        }
    }
}
