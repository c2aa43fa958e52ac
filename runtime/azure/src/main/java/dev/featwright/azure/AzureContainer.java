package dev.featwright.azure;

import com.azure.core.util.Context;
import com.azure.storage.blob.BlobContainerClient;
import com.azure.storage.blob.models.BlobItem;
import com.azure.storage.blob.models.BlobItemProperties;
import com.azure.storage.blob.models.BlobProperties;
import com.azure.storage.blob.models.BlobRequestConditions;
import com.azure.storage.blob.models.BlobStorageException;
import com.azure.storage.blob.models.DownloadRetryOptions;
import com.azure.storage.blob.models.ListBlobsOptions;
import com.azure.storage.blob.models.ParallelTransferOptions;
import com.azure.storage.blob.options.BlobUploadFromFileOptions;
import com.azure.storage.blob.specialized.BlockBlobClient;
import dev.featwright.files.store.Bucket;
import dev.featwright.files.store.Store;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** A blob's stamp is its ETag. */
record AzureContainer(BlobContainerClient client) implements Bucket {

    /** The SDK's own default is to send up to 256 MB in one piece. */
    private static final long BLOCK_BYTES = 8L << 20;

    private static final int BLOCKS_AT_ONCE = 4;

    /** With the default of five, the SDK takes half a minute to report a blob that has changed. */
    private static final int RESUMES = 2;

    @Override
    public Optional<Item> head(String key) {
        BlobProperties blob;
        try {
            blob = client.getBlobClient(key).getProperties();
        } catch (BlobStorageException e) {
            if (e.getStatusCode() == 404) {
                return Optional.empty();
            }
            throw e;
        }
        // How the Blob API shows a directory of Data Lake Storage.
        return Optional.of(
                Boolean.parseBoolean(blob.getMetadata().get("hdi_isfolder"))
                        ? Item.folder(key + "/")
                        : new Item(
                                key,
                                blob.getBlobSize(),
                                blob.getETag(),
                                blob.getLastModified().toInstant()));
    }

    @Override
    public Stream<Item> list(String prefix, int pageSize) {
        ListBlobsOptions options = new ListBlobsOptions().setPrefix(prefix).setMaxResultsPerPage(pageSize);
        return client.listBlobsByHierarchy("/", options, null).stream().map(AzureContainer::item);
    }

    @Override
    public void download(String key, Store.Entry object, Path into) throws IOException {
        BlobRequestConditions unchanged = new BlobRequestConditions().setIfMatch('"' + object.stamp() + '"');
        DownloadRetryOptions resumes = new DownloadRetryOptions().setMaxRetryRequests(RESUMES);
        try (OutputStream out = Files.newOutputStream(into)) {
            client.getBlobClient(key)
                    .downloadStreamWithResponse(out, null, resumes, unchanged, false, null, Context.NONE);
        }
    }

    /** Blocks become the blob only when their list is committed. */
    @Override
    public void upload(Path content, String key) throws IOException {
        ParallelTransferOptions blocks = new ParallelTransferOptions()
                .setMaxSingleUploadSizeLong(BLOCK_BYTES)
                .setBlockSizeLong(blockBytes(Files.size(content)))
                .setMaxConcurrency(BLOCKS_AT_ONCE);
        client.getBlobClient(key)
                .uploadFromFileWithResponse(
                        new BlobUploadFromFileOptions(content.toString()).setParallelTransferOptions(blocks),
                        null,
                        Context.NONE);
    }

    /** Larger than usual where a blob would otherwise have too many blocks. */
    static long blockBytes(long blobBytes) {
        return Math.max(BLOCK_BYTES, blobBytes / BlockBlobClient.MAX_BLOCKS + 1);
    }

    private static Item item(BlobItem blob) {
        if (blob.isPrefix()) {
            return Item.folder(blob.getName());
        }
        BlobItemProperties about = blob.getProperties();
        return new Item(
                blob.getName(),
                about.getContentLength(),
                about.getETag(),
                about.getLastModified().toInstant());
    }
}
