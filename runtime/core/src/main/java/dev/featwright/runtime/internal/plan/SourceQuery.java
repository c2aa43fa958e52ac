package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.internal.db.CellReader;
import dev.featwright.runtime.internal.db.KeyMatch;
import dev.featwright.runtime.internal.db.Reader;
import dev.featwright.runtime.internal.db.SourceFit;
import dev.featwright.runtime.internal.sql.SourceSql;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.spi.Template;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fills a feature set's fetch templates for one source. */
final class SourceQuery {

    private final Placement placement;
    private final SourceSql source;
    private final List<SourceFit.Match> matches;

    SourceQuery(Placement placement, Reader.DescribedSource described) {
        this.placement = placement;
        this.source = described.sql();
        this.matches = SourceFit.match(
                placement.definition().inputs(),
                described.columns(),
                placement.backend().reader()::input,
                "The source does not fit " + placement.rowName());
    }

    SourceSql source() {
        return source;
    }

    Reader.SourceColumn column(int input) {
        return matches.get(input).column();
    }

    IntegerKey integerKey(int input) {
        return new IntegerKey(source, column(input));
    }

    KeyMatch worstMatch(List<Integer> inputs) {
        return inputs.stream()
                .map(input -> matches.get(input).input().match())
                .min(Comparator.naturalOrder())
                .orElse(KeyMatch.NONE);
    }

    List<Integer> allInputs() {
        return IntStream.range(0, matches.size()).boxed().toList();
    }

    List<CellReader> cells(List<Integer> inputs) {
        return inputs.stream().map(input -> matches.get(input).input().cell()).toList();
    }

    /** A query for some of the inputs. */
    Sql select(List<Integer> inputs, List<Template> clauses, Map<String, String> more) {
        Map<String, String> values = references();
        values.put("source", source.relation());
        values.put(
                "inputs",
                inputs.stream()
                        .map(input -> matches.get(input).input().expression())
                        .collect(Collectors.joining(", ")));
        values.putAll(more);
        return new Sql(placement.sql().get(clauses, values), source.parameters());
    }

    Shortcut.Draft draft(Template where, List<Template> order) {
        List<Template> clauses = Stream.concat(Stream.of(where), order.stream()).toList();
        return new Shortcut.Draft(
                select(allInputs(), List.of(Template.FETCH), Map.of()),
                placement.sql().get(clauses, references()));
    }

    /** A query whose condition reads the source again. */
    Sql readingTwice(Template where, List<Template> order) {
        List<Template> clauses =
                Stream.concat(Stream.of(Template.FETCH, where), order.stream()).toList();
        List<@Nullable Object> parameters = new ArrayList<>(source.parameters());
        parameters.addAll(source.parameters());
        return new Sql(select(allInputs(), clauses, Map.of()).text(), parameters);
    }

    private Map<String, String> references() {
        Map<String, String> values = new HashMap<>(placement.eventsPlaceholder());
        for (int input = 0; input < matches.size(); input++) {
            values.put(
                    "s." + placement.layout().inputs.column(input).name(),
                    column(input).reference());
        }
        return values;
    }
}
