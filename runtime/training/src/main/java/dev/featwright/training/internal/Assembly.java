package dev.featwright.training.internal;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.Daemons;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.plan.Options;
import dev.featwright.runtime.internal.spool.BatchFormat;
import dev.featwright.runtime.internal.spool.Spool;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts a training set together, and then gives its rows. The calling thread reads one table after another, while a second
 * thread merges the one before with the spine and sorts the answers back into the spine's order.
 */
final class Assembly implements BatchReader {

    private final List<Choice> choices;
    private final String timeColumn;
    private final Map<Share, Spool<Batch>> answers = new LinkedHashMap<>();
    private @Nullable Spine spine;
    private long spineRows;
    private Schema schema = new Schema(List.of());

    /** Where each column of the result is, among those of the spine and the answers side by side. */
    private List<Integer> columns = List.of();

    /** While it lasts, its thread owns the spine and the answers. */
    private CompletableFuture<Void> behind = CompletableFuture.completedFuture(null);

    private volatile boolean abandoned;

    Assembly(List<Choice> choices, String timeColumn) {
        this.choices = choices;
        this.timeColumn = timeColumn;
    }

    SpineColumns match(List<String> spineNames) {
        return new SpineColumns(spineNames, timeColumn, choices);
    }

    /** The spine, for its rows to be added. */
    Spine begin(SpineColumns matched, Schema settled, Schema read) {
        spine = new Spine(matched, settled, read, choices);
        return spine;
    }

    /** Has the second thread add the spine's rows that are not there yet, and sort it. */
    void fillSpine(long size, Runnable adding) {
        spineRows = size;
        inBackground(() -> {
            adding.run();
            IntStream.range(0, choices.size())
                    .forEach(join -> spine().probesOf(join).sort());
        });
    }

    boolean isAbandoned() {
        return abandoned;
    }

    void join(Session session, List<Share> shares) {
        // The second thread may fall two tasks behind, as it does where the spine is slow to convert.
        CompletableFuture<Void> beforeLast = CompletableFuture.completedFuture(null);
        for (Share share : shares) {
            Spool<Batch> spool =
                    new Spool<>(new BatchFormat(AsOfMerge.answers(share)), Spool.USUAL_BYTES / shares.size());
            answers.put(share, spool);
            History history = new History(share);
            try {
                ShareReader reader = new ShareReader(session, share, history);
                boolean whole = reader.scan(spineRows);
                await(whole ? beforeLast : behind);
                if (!whole) {
                    spine().probesOf(share.join()).forEach(reader::lookUp);
                }
            } catch (RuntimeException e) {
                history.close();
                throw e;
            }
            beforeLast = behind;
            inBackground(() -> merge(share, history, spool));
            behind = behind.whenComplete((merged, failure) -> history.close());
        }
    }

    private void merge(Share share, History history, Spool<Batch> spool) {
        Schema answered = AsOfMerge.answers(share);
        try (Sorter byNumber = new Sorter(answered, List.of(answered.size() - 1))) {
            AsOfMerge merge = new AsOfMerge(share, history.sorted());
            int most = Options.chunkRows(Options.cells(answered));
            spine().probesOf(share.join()).forEach(batch -> {
                for (int start = 0; start < batch.size() && !abandoned; start += most) {
                    byNumber.add(merge.answer(batch.slice(start, Math.min(batch.size(), start + most))));
                }
            });
            BatchReader sorted = byNumber.sorted(spine().batchRows());
            for (Batch batch = sorted.next(); batch != null && !abandoned; batch = sorted.next()) {
                spool.add(batch);
            }
        }
    }

    /** Waits for the last merge. It needs no connection. */
    Assembly finish() {
        await(behind);
        Schema own = spine().schema();
        schema = own.followedBy(choices.stream()
                .flatMap(choice -> choice.named().columns().stream())
                .toList());
        Map<String, Integer> positions = new HashMap<>();
        Stream.concat(Stream.of(own), answers.keySet().stream().map(Share::named))
                .flatMap(part -> part.names().stream())
                .forEach(name -> positions.put(name, positions.size()));
        columns = schema.names().stream().map(positions::get).toList();
        return this;
    }

    Schema schema() {
        return schema;
    }

    @Override
    public @Nullable Batch next() {
        Interrupts.check();
        Batch own = spine().next();
        if (own == null) {
            return null;
        }
        List<Batch> parts = new ArrayList<>(List.of(own));
        answers.forEach((share, spool) -> parts.add(Objects.requireNonNull(spool.poll())
                .view(share.named(), Sorter.leading(share.features().size()))));
        return Batch.sideBySide(parts).view(schema, columns);
    }

    private Spine spine() {
        return Objects.requireNonNull(spine);
    }

    private void inBackground(Runnable work) {
        behind = behind.thenRunAsync(work, task -> Daemons.start("training", task));
    }

    private static void await(CompletableFuture<Void> work) {
        try {
            work.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            Interrupts.check();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException failure
                    ? failure
                    : new Failure(Stage.FETCH, "The training set's thread failed with " + e.getCause(), e.getCause());
        }
    }

    @Override
    public void close() {
        abandoned = true;
        behind.exceptionally(failure -> null).join();
        answers.values().forEach(Spool::close);
        if (spine != null) {
            spine.close();
        }
    }
}
