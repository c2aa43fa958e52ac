package dev.featwright.conformance.application;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Eventually;
import dev.featwright.conformance.support.StatementLog;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.internal.db.mysql.MysqlSql;
import dev.featwright.runtime.internal.db.postgresql.PostgresSql;
import dev.featwright.runtime.internal.db.sqlite.SqliteSql;
import dev.featwright.runtime.internal.sql.FixedSql;
import java.util.concurrent.CompletableFuture;

/** A run that has written its first chunk and stands still, holding the writer's lock. */
final class HeldRun implements AutoCloseable {

    private final CompletableFuture<Boolean> holding = new CompletableFuture<>();
    private final CompletableFuture<Boolean> released = new CompletableFuture<>();
    private final CompletableFuture<RunReport> run;

    HeldRun(Pipeline<?, ?, ?> pipeline) {
        run = Background.start(pipeline.listener(chunk -> {
            holding.complete(true);
            released.join();
        })::run);
        CompletableFuture.anyOf(holding, run).join();
        assertThat(holding).as("the run has a chunk to write").isDone();
    }

    RunReport finish() {
        released.complete(true);
        return run.join();
    }

    /** Starts a run on the given log's connections, and returns once it has asked for the lock. */
    static CompletableFuture<RunReport> startWaiting(Db db, StatementLog log, Pipeline<?, ?, ?> pipeline) {
        String lock = db.<FixedSql>pick(SqliteSql.LOCK, PostgresSql.LOCK, MysqlSql.LOCK)
                .text();
        String afterTableName = lock.substring(lock.indexOf('}') + 1);
        CompletableFuture<RunReport> waiting = Background.start(pipeline::run);
        assertThat(Eventually.holds(() -> log.executed().stream().anyMatch(sql -> sql.endsWith(afterTableName))))
                .as("the run asks for the lock")
                .isTrue();
        return waiting;
    }

    @Override
    public void close() {
        finish();
    }
}
