package dev.featwright.s3;

import dev.featwright.files.store.Bucket;
import dev.featwright.files.store.ObjectStore;
import dev.featwright.files.store.Refusal;
import java.net.URI;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.endpoints.Endpoint;
import software.amazon.awssdk.http.apache5.Apache5HttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.regions.providers.DefaultAwsRegionProviderChain;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.endpoints.S3EndpointParams;
import software.amazon.awssdk.services.s3.endpoints.S3EndpointProvider;

/** Serves {@code s3://bucket/key} and {@code s3a://bucket/key}. Being on the class path is enough. */
public final class S3Store extends ObjectStore {

    private @Nullable S3Client client;

    /** Takes the credentials, the region and the endpoint from the SDK's default chains, when it is first used. */
    public S3Store() {}

    /** For {@link dev.featwright.files.store.Stores#register}. The client stays the caller's to close. */
    public S3Store(S3Client client) {
        this.client = Objects.requireNonNull(client);
    }

    @Override
    public Set<String> schemes() {
        return Set.of("s3", "s3a");
    }

    @Override
    protected Bucket bucket(URI uri) {
        return new S3Bucket(client(), authority(uri));
    }

    @Override
    protected Refusal refusal(RuntimeException failure) {
        return failure instanceof AwsServiceException answer && answer.awsErrorDetails() != null
                ? Refusal.of(answer.statusCode(), answer.awsErrorDetails().errorCode())
                : Refusal.of(failure);
    }

    private synchronized S3Client client() {
        if (client == null) {
            client = S3Client.builder()
                    .httpClientBuilder(Apache5HttpClient.builder())
                    .region(region())
                    .endpointProvider(S3Store::endpoint)
                    .crossRegionAccessEnabled(true)
                    .build();
        }
        return client;
    }

    /** Other servers seldom have a host name for each bucket, and the SDK has no setting outside the code to say so. */
    static CompletableFuture<Endpoint> endpoint(S3EndpointParams request) {
        return S3EndpointProvider.defaultProvider()
                .resolveEndpoint(request.toBuilder()
                        .forcePathStyle(request.endpoint() != null)
                        .build());
    }

    /** Any region will do to start from, since the client follows a bucket to its own. */
    private static Region region() {
        try {
            return DefaultAwsRegionProviderChain.builder().build().getRegion();
        } catch (SdkClientException noneIsSet) {
            return Region.US_EAST_1;
        }
    }
}
