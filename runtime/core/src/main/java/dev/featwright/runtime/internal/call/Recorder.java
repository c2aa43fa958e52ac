package dev.featwright.runtime.internal.call;

import dev.featwright.runtime.ChunkReport;
import dev.featwright.runtime.Dialect;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.StageReport;
import dev.featwright.runtime.TargetReport;
import dev.featwright.runtime.internal.connect.Secrets;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.sql.Sql;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers a {@link RunReport}. Only {@link #statement} may be called from other threads than the run's own. */
public final class Recorder {

    private static final int MOST_CHUNKS = 10_000;

    private final String table;
    private final Instant start = Instant.now();
    private final Set<String> statements = new LinkedHashSet<>();
    private final Map<Stage, StageReport> stages = new EnumMap<>(Stage.class);
    private final List<ChunkReport> chunks = new ArrayList<>();
    private final List<Step.Alter> additions = new ArrayList<>();
    private @Nullable Dialect dialect;
    private Stage stage = Stage.CONNECT;
    private long stageStart = System.nanoTime();
    private List<String> extraColumns = List.of();
    private List<String> changedFeatures = List.of();
    private List<TargetReport> targets = List.of();
    private long fetched;
    private long filtered;
    private long inserted;
    private long updated;
    private long unchanged;
    private long deleted;
    private long rejected;
    private long stale;
    private long nonFinite;
    private long keptInserts;
    private long keptUpdates;
    private long keptDeletes;
    private boolean hidesLogin;
    private boolean joined;
    private boolean finished;
    private boolean stoppedByBadRow;

    public Recorder(String table) {
        this.table = table;
    }

    synchronized void statement(String sql) {
        statements.add(sql);
    }

    /** Only the user's SQL can hold a password, so the statements are searched only if that does. */
    public void reads(Sql source) {
        hidesLogin = Secrets.hasLogin(source.text());
    }

    void connected(Session session) {
        dialect = session.backend().dialect();
        joined = session.joined();
    }

    public Stage stage() {
        return stage;
    }

    /** The stages that handle rows overlap, so their times come from the chunks and not from this clock. */
    public void enter(Stage next) {
        long now = System.nanoTime();
        if (stage != Stage.FETCH && stage != Stage.COMPUTE && stage != Stage.WRITE) {
            spent(stage, Duration.ofNanos(now - stageStart), 0);
        }
        stage = next;
        stageStart = now;
    }

    /** Stops the stages' clock, while targets or other tables of the same transaction are worked on. */
    public void pause() {
        enter(Stage.WRITE);
    }

    public void spent(Stage in, Duration time, long rows) {
        stages.merge(
                in,
                new StageReport(time, rows),
                (a, b) -> new StageReport(a.time().plus(b.time()), a.rows() + b.rows()));
    }

    public void planned(List<String> extra, List<String> changed) {
        extraColumns = extra;
        changedFeatures = changed;
    }

    public void added(List<Step.Alter> committedAdditions) {
        additions.addAll(committedAdditions);
    }

    public void computed(Effort effort, int badRows) {
        fetched += effort.fetched();
        filtered += effort.filtered();
        rejected += badRows;
        nonFinite += effort.nonFinite();
        spent(Stage.FETCH, Duration.ofNanos(effort.fetchNanos()), effort.fetched());
        spent(Stage.COMPUTE, Duration.ofNanos(effort.computeNanos()), (long) effort.fetched() - effort.filtered());
    }

    public void written(ChunkReport chunk) {
        inserted += chunk.inserted();
        updated += chunk.updated();
        unchanged += chunk.unchanged();
        spent(Stage.WRITE, chunk.writeTime(), (long) chunk.inserted() + chunk.updated());
        if (chunks.size() < MOST_CHUNKS) {
            chunks.add(chunk);
        }
    }

    /** Counts the bad row that stops the run, once however often it is told. */
    public void rejectRow() {
        stoppedByBadRow = true;
    }

    public void deleted(long rows) {
        deleted += rows;
    }

    public void stale(long rows) {
        stale = rows;
    }

    public void committed(boolean last) {
        keptInserts = inserted;
        keptUpdates = updated;
        keptDeletes = deleted;
        finished = last;
    }

    public void delivered(List<TargetReport> deliveries) {
        targets = deliveries;
    }

    boolean isFinished() {
        return finished;
    }

    /** With only what has been committed. */
    public RunReport report() {
        return report(keptInserts, keptUpdates, keptDeletes);
    }

    /** As it will be after the next commit. */
    public RunReport draft() {
        return report(inserted, updated, deleted);
    }

    private synchronized RunReport report(long inserts, long updates, long deletes) {
        enter(stage);
        List<String> tables = added(Step.Alter.Addition.TABLE);
        return new RunReport(
                table,
                dialect,
                start,
                Instant.now(),
                fetched,
                filtered,
                inserts,
                updates,
                unchanged,
                deletes,
                rejected + (stoppedByBadRow ? 1 : 0),
                stale,
                nonFinite,
                joined,
                !tables.isEmpty(),
                added(Step.Alter.Addition.COLUMN),
                added(Step.Alter.Addition.INDEX),
                extraColumns,
                changedFeatures,
                hidesLogin ? statements.stream().map(Secrets::redactIfLogin).toList() : List.copyOf(statements),
                Collections.unmodifiableMap(new EnumMap<>(stages)),
                List.copyOf(chunks),
                targets);
    }

    private List<String> added(Step.Alter.Addition kind) {
        return additions.stream()
                .filter(alter -> alter.addition() == kind)
                .map(Step.Alter::name)
                .toList();
    }
}
