package dev.featwright.samples.benchmarks.report;

import dev.featwright.samples.benchmarks.runs.Scenario;
import dev.featwright.testservers.Engine;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** An SVG bar chart: a panel for each database and a bar for each run. Its colours suit light and dark pages. */
public final class RatioChart {

    private static final String INK = "#737d88";
    private static final String FASTER = "#2f81f7";
    private static final String SLOWER = "#d9730d";
    private static final int LABELS_WIDTH = 200;
    private static final int PANEL_WIDTH = 220;
    private static final int LONGEST_BAR = 156;
    /** One huge ratio should not shrink the rest. A longer bar is cut, and ends in a point. */
    private static final double MOST_DRAWN = 7;

    private static final int TOP = 70;
    private static final int ROW_HEIGHT = 28;
    private static final int BAR_HEIGHT = 18;

    private final StringBuilder svg = new StringBuilder();
    private final List<Scenario> runs;
    private final double pixelsForOne;
    private final int bottom;

    private RatioChart(List<Ratio> ratios) {
        this.runs = Ratio.runs(ratios);
        double most = ratios.stream().mapToDouble(Ratio::value).reduce(1, Math::max);
        this.pixelsForOne = LONGEST_BAR / Math.min(most, MOST_DRAWN);
        this.bottom = TOP + runs.size() * ROW_HEIGHT;
    }

    public static String svg(String title, List<Ratio> ratios) {
        return new RatioChart(ratios).draw(title, Ratio.grouped(ratios, Ratio::engine));
    }

    private String draw(String title, Map<Engine, List<Ratio>> panels) {
        // The title needs the width of three panels.
        int width = LABELS_WIDTH + Math.max(3, panels.size()) * PANEL_WIDTH;
        add(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d' viewBox='0 0 %1$d %2$d' role='img' font-family='Helvetica, Arial, sans-serif' font-size='14' fill='%3$s'>",
                width, bottom + 30, INK);
        add("<title>%s</title>", title);
        add("<text x='8' y='22' font-size='16' font-weight='bold'>%s</text>", title);
        for (Scenario run : runs) {
            add("<text x='%d' y='%d' text-anchor='end'>%s</text>", LABELS_WIDTH - 12, top(run) + 14, run.label());
        }
        int left = LABELS_WIDTH;
        for (Map.Entry<Engine, List<Ratio>> panel : panels.entrySet()) {
            panel(left, panel.getKey(), panel.getValue());
            left += PANEL_WIDTH;
        }
        add("</svg>");
        return svg.toString();
    }

    private void panel(int left, Engine engine, List<Ratio> ratios) {
        double one = left + pixelsForOne;
        add("<text x='%d' y='%d' font-weight='bold'>%s</text>", left, TOP - 12, MarkdownTable.product(engine));
        for (Ratio ratio : ratios) {
            double length = Math.min(ratio.value(), MOST_DRAWN) * pixelsForOne;
            int point = ratio.value() > MOST_DRAWN ? BAR_HEIGHT / 2 : 0;
            int top = top(ratio.run());
            add(
                    "<path d='M%d %dh%.1fl%d %dl%d %dH%dz' fill='%s'/>",
                    left,
                    top,
                    length,
                    point,
                    BAR_HEIGHT / 2,
                    -point,
                    BAR_HEIGHT / 2,
                    left,
                    ratio.value() < 1 ? SLOWER : FASTER);
            add("<text x='%.1f' y='%d'>%.2f</text>", Math.max(left + length + point, one) + 6, top + 14, ratio.value());
        }
        add("<path d='M%.1f %dV%d' stroke='%s' stroke-width='1.5'/>", one, TOP - 4, bottom + 4, INK);
        add("<text x='%.1f' y='%d' text-anchor='middle'>1</text>", one, bottom + 20);
    }

    private int top(Scenario run) {
        return TOP + runs.indexOf(run) * ROW_HEIGHT + (ROW_HEIGHT - BAR_HEIGHT) / 2;
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
