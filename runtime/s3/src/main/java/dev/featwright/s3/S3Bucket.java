package dev.featwright.s3;

import dev.featwright.files.store.Bucket;
import dev.featwright.files.store.Refusal;
import dev.featwright.files.store.Store;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.exception.RetryableException;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.EncodingType;
import software.amazon.awssdk.services.s3.model.HeadObjectResponse;
import software.amazon.awssdk.services.s3.model.ListObjectsV2Response;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;

/** An object's stamp is its ETag. */
record S3Bucket(S3Client client, String name) implements Bucket {

    @Override
    public Optional<Item> head(String key) {
        try {
            HeadObjectResponse head = client.headObject(it -> it.bucket(name).key(key));
            return Optional.of(new Item(key, head.contentLength(), stamp(head.eTag()), head.lastModified()));
        } catch (NoSuchKeyException e) {
            return Optional.empty();
        }
    }

    @Override
    public Stream<Item> list(String prefix, int pageSize) {
        return client
                .listObjectsV2Paginator(it -> it.bucket(name)
                        .prefix(prefix)
                        .delimiter("/")
                        .maxKeys(pageSize)
                        // XML cannot hold every character that a key can.
                        .encodingType(EncodingType.URL))
                .stream()
                .flatMap(S3Bucket::items);
    }

    @Override
    public void download(String key, Store.Entry object, Path into) {
        String tag = object.stamp().isEmpty() ? null : '"' + object.stamp() + '"';
        client.getObject(
                it -> it.bucket(name).key(key).ifMatch(tag), (response, body) -> save(body, object.size(), into));
    }

    @Override
    public void upload(Path content, String key) throws IOException {
        new S3Upload(client, name, key).send(content);
    }

    private static Stream<Item> items(ListObjectsV2Response page) {
        return Stream.concat(
                page.commonPrefixes().stream().map(folder -> Item.folder(folder.prefix())),
                page.contents().stream().map(it -> new Item(it.key(), it.size(), stamp(it.eTag()), it.lastModified())));
    }

    /** A gateway has no ETag for a file that was put behind it. Every run reads such a file. */
    private static String stamp(@Nullable String tag) {
        return tag == null ? "" : tag;
    }

    /** The SDK repeats a download only when it is told to. */
    private static Path save(InputStream body, long size, Path into) {
        try (OutputStream out = Files.newOutputStream(into)) {
            long received = body.transferTo(out);
            if (received != size) {
                throw Refusal.cutOff(received, size);
            }
            return into;
        } catch (IOException e) {
            throw RetryableException.create(e.getMessage(), e);
        }
    }
}
