package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.Refusal;
import dev.featwright.cli.internal.Spelling;
import dev.featwright.cli.internal.command.PipelineAction.Prepared;
import dev.featwright.cli.internal.print.JsonText;
import dev.featwright.cli.internal.print.ProgressBar;
import dev.featwright.cli.internal.print.SourceProgress;
import dev.featwright.cli.internal.print.WatchedSource;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Pipelines;
import dev.featwright.runtime.RunListener;
import dev.featwright.runtime.RunReport;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntToLongFunction;
import java.util.stream.Collectors;

/** One run of each of a command's sets. */
final class Round {

    /** The tables of sets that ran in turn, and have committed. */
    private final List<String> finished = new CopyOnWriteArrayList<>();

    /** @param expectedRows guesses how many rows the set at an index will fetch, or gives 0 */
    Result run(Prepared prepared, ProgressBar bar, IntToLongFunction expectedRows) {
        finished.clear();
        List<RunReport> reports = prepared.source()
                .map(rows -> runTogether(prepared.pipelines(), rows, bar))
                .orElseGet(() -> runInTurn(prepared.pipelines(), bar, expectedRows));
        return new Result(
                reports.stream().map(RunReport::toString).collect(Collectors.joining("\n")),
                JsonText.object("runs", reports.stream().map(Reports::json).toList()),
                reports.stream()
                        .flatMap(report -> report.targets().stream())
                        .allMatch(target -> target.lag().isEmpty()));
    }

    /** What stays done although the round failed, with a space before it, or nothing. */
    String committed() {
        return Spelling.choices("Already committed", finished);
    }

    static Pipelines together(List<Pipeline<?, ?, ?>> pipelines) {
        return Refusal.ifMisused(() -> Pipelines.of(pipelines));
    }

    private static List<RunReport> runTogether(List<Pipeline<?, ?, ?>> pipelines, WatchedSource rows, ProgressBar bar) {
        RunListener progress = new SourceProgress(bar, rows, pipelines.size());
        List<Pipeline<?, ?, ?>> watched = pipelines.stream()
                .<Pipeline<?, ?, ?>>map(pipeline -> pipeline.listener(progress))
                .toList();
        bar.begin("Running");
        return watched.size() == 1
                ? List.of(watched.get(0).run())
                : together(watched).run(rows);
    }

    /** A later set may read an earlier one's table. */
    private List<RunReport> runInTurn(
            List<Pipeline<?, ?, ?>> pipelines, ProgressBar bar, IntToLongFunction expectedRows) {
        List<RunReport> reports = new ArrayList<>();
        for (int at = 0; at < pipelines.size(); at++) {
            RunListener progress = bar.following(expectedRows.applyAsLong(at));
            reports.add(pipelines.get(at).listener(progress).run());
            finished.add(reports.get(at).table());
        }
        return reports;
    }
}
