package dev.featwright.runtime.internal.fetch;

import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.db.Binder;
import dev.featwright.runtime.internal.db.CellReader;
import dev.featwright.runtime.internal.db.Protocol;
import dev.featwright.runtime.internal.db.QueryReader;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.plan.QueryReading;
import dev.featwright.runtime.internal.plan.Shortcut;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.sql.Placeholders;
import dev.featwright.runtime.internal.sql.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a query on the feature table's own database. */
record LocalIntake(Context context, Step.Read step, QueryReading reading) implements QueryIntake {

    @Override
    public BatchReader open() {
        for (Shortcut shortcut : reading.shortcuts()) {
            Optional<BatchReader> rows = attempt(shortcut);
            if (rows.isPresent()) {
                return rows.get();
            }
        }
        return read(reading.query());
    }

    @Override
    public Optional<BatchReader> presorted() {
        return reading.presorted().flatMap(this::attempt);
    }

    @Override
    public BatchReader keys() {
        Layout layout = context.layout();
        List<Integer> key = layout.keyInputs();
        List<CellReader> cells = key.stream().map(reading.cells()::get).toList();
        return reader(reading.keys(), schema().select(key), cells, step.taking().chunkSize())
                .map(rows -> Supply.complete(rows.view(layout.key, Sorter.leading(key.size()))));
    }

    @Override
    public void validate() {}

    private Optional<BatchReader> attempt(Shortcut shortcut) {
        if (shortcut instanceof Shortcut.KeysFirst keysFirst) {
            return keysFirst(keysFirst);
        } else if (shortcut instanceof Shortcut.OnIntegers onIntegers) {
            return IntegerKeys.areCertain(context, onIntegers.key())
                    ? Optional.of(read(onIntegers.query()))
                    : Optional.empty();
        }
        return IntegerKeys.outsideSpan(context, (Shortcut.OutsideSpan) shortcut).map(this::read);
    }

    private Optional<BatchReader> keysFirst(Shortcut.KeysFirst shortcut) {
        KeysFirstReader reader = new KeysFirstReader(
                context, shortcut.delta(), shortcut.keys().parameters().size());
        QueryReader all = reader(shortcut.keys(), reader.schema(), shortcut.cells(), KeysFirstReader.CHUNK_KEYS);
        BatchReader fresh = shortcut.joined()
                ? all.atOnce()
                : reader.newAmong(Sorter.sort(all, reader.schema(), reader.key(), KeysFirstReader.CHUNK_KEYS));
        return reader.open(fresh, keys -> {
            List<Binder.Cell> cells = new ArrayList<>();
            for (int row = 0; row < keys.size(); row++) {
                for (int column = 0; column < keys.width(); column++) {
                    cells.add(new Binder.Cell(keys.vector(column), row));
                }
            }
            Shortcut.Draft draft = shortcut.rows();
            Sql query = draft.with(Placeholders.marks(draft.clauses(), "keys", keys.size(), keys.width()), cells);
            return reader(query, schema(), reading.cells(), step.taking().chunkSize());
        });
    }

    private BatchReader read(Sql query) {
        Step.Read.Taking taking = step.taking();
        boolean takesAllItReads = taking.filter().isEmpty()
                && !taking.quarantines()
                && step.delta().isEmpty()
                && !context.layout().groups();
        // One row past the limit shows that the limit left something behind.
        long mostRows = takesAllItReads
                ? Math.min(taking.limit().orElse(Long.MAX_VALUE), Long.MAX_VALUE - 1) + 1
                : Long.MAX_VALUE;
        BatchReader rows = reader(query, schema(), reading.cells(), taking.chunkSize())
                .upTo(mostRows)
                .over(step.whole() ? context.session().backend().protocol() : Protocol.STANDARD);
        return step.delta()
                .map(delta -> NewRows.of(context, delta, rows, schema()))
                .orElse(rows);
    }

    private QueryReader reader(Sql query, Schema columns, List<CellReader> cells, int chunkSize) {
        return new QueryReader(
                context.session(),
                query,
                columns,
                cells,
                chunkSize,
                "the source of " + context.placement().rowName());
    }
}
