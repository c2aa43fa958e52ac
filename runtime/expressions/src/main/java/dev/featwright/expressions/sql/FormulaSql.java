package dev.featwright.expressions.sql;

import static dev.featwright.expressions.sql.FactsTable.PERIOD;

import dev.featwright.expressions.formula.Direction;
import dev.featwright.expressions.formula.Expr;
import dev.featwright.expressions.formula.Span;
import java.util.List;

/**
 * The primitives in SQL. A reduction cannot stand where it is used, so each gets a name, and the query that collects
 * them works it out: {@code g} holds the reductions, {@code h} those inside others, and {@code n} the nearest periods.
 */
final class FormulaSql {

    static final String CATEGORY = "category";

    /** A formula over the whole group, inside a reduction of {@code value}. */
    record Summary(Expr formula, String value) {}

    private final Aliases<String> reductions = new Aliases<>("r");
    private final Aliases<Summary> summaries = new Aliases<>("h");
    private final Aliases<String> nearest = new Aliases<>("n");
    private final Syntax syntax;
    private final RowsTable rows;
    private final Span joined;

    /** @param joined the periods whose members the query joins to each row {@code r} */
    FormulaSql(Syntax syntax, RowsTable rows, Span joined) {
        this.syntax = syntax;
        this.rows = rows;
        this.joined = joined;
    }

    Aliases<String> reductions() {
        return reductions;
    }

    Aliases<Summary> summaries() {
        return summaries;
    }

    Aliases<String> nearest() {
        return nearest;
    }

    String render(Output output) {
        return output.finish().apply(new Renderer(output.value(), false).render(output.formula())) + " AS "
                + output.name();
    }

    static String within(Span span) {
        String first = Sql.plus("r." + PERIOD, span.first());
        return "m." + PERIOD
                + (span.first() == span.last()
                        ? " = " + first
                        : " BETWEEN " + first + " AND " + Sql.plus("r." + PERIOD, span.last()));
    }

    private final class Renderer implements Expr.Visitor<String> {

        private final String value;
        private final boolean inReduction;

        Renderer(String value, boolean inReduction) {
            this.value = value;
            this.inReduction = inReduction;
        }

        String render(Expr formula) {
            return inReduction && formula.summarisesGroup()
                    ? "h." + summaries.of(new Summary(formula, value))
                    : formula.accept(this);
        }

        @Override
        public String input(Expr.Input input) {
            return switch (input) {
                case VALUE -> value;
                case CATEGORY -> "m." + CATEGORY;
                case NOW -> "g." + PERIOD;
                case LAST_ENDED -> rows.lastEnded("g");
            };
        }

        @Override
        public String constant(double number) {
            if (Double.isNaN(number)) {
                return "NULL";
            }
            return number == Math.rint(number) ? Long.toString((long) number) : Double.toString(number);
        }

        @Override
        public String call(Expr.Call call) {
            List<String> of = call.arguments().stream().map(this::render).toList();
            return switch (call.operation()) {
                case SUBTRACT -> "(" + of.get(0) + " - " + of.get(1) + ")";
                case MULTIPLY -> "(" + of.get(0) + " * " + of.get(1) + ")";
                case DIVIDE -> syntax.divide(of.get(0), of.get(1));
                case ABS -> "ABS(" + of.get(0) + ")";
                case LN -> "LN(" + of.get(0) + ")";
                case IF_GREATER -> choice(of.get(0) + " > " + of.get(1), of.get(2), of.get(3));
                case IF_AT_LEAST -> choice(of.get(0) + " >= " + of.get(1), of.get(2), of.get(3));
            };
        }

        @Override
        public String reduce(Expr.Reduce reduce) {
            String body = new Renderer(value, true).render(reduce.body());
            String members = reduce.span().equals(joined) ? body : choice(within(reduce.span()), body, "NULL");
            return "g."
                    + reductions.of(
                            switch (reduce.reducer()) {
                                case SUM, MIN, MAX -> reduce.reducer() + "(" + members + ")";
                                case COUNT -> syntax.asDouble("COUNT(" + members + ")");
                                case COUNT_DISTINCT -> syntax.asDouble("COUNT(DISTINCT " + members + ")");
                            });
        }

        @Override
        public String nearest(Expr.Nearest search) {
            boolean back = search.direction() == Direction.BACKWARD;
            String found = choice(render(search.body()) + " IS NOT NULL", "m." + PERIOD, "NULL");
            String entity = String.join(", ", Sql.qualified("m", rows.key()));
            return "n."
                    + nearest.of(
                            "%s(%s) OVER (PARTITION BY %s ORDER BY m.%s %s ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW)"
                                    .formatted(back ? "MAX" : "MIN", found, entity, PERIOD, back ? "ASC" : "DESC"));
        }

        private static String choice(String condition, String then, String otherwise) {
            return "CASE WHEN " + condition + " THEN " + then + (otherwise.equals("NULL") ? "" : " ELSE " + otherwise)
                    + " END";
        }
    }
}
