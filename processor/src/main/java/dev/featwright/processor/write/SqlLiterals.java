package dev.featwright.processor.write;

import com.palantir.javapoet.CodeBlock;
import java.util.regex.Pattern;

/** SQL as a Java literal that holds exactly the same characters. */
final class SqlLiterals {

    /** What is left of a line after a text block's indent and a closing backslash. */
    private static final int BLOCK_WIDTH = LineBreaks.WIDTH - 21;

    private static final int SHORT = 64;

    /** Characters that a text block would drop or change, or that cannot be seen in one. */
    private static final Pattern UNSAFE = Pattern.compile("[[\\p{Cc}\\p{javaWhitespace}]&&[^ \\n\\t]]");

    private SqlLiterals() {}

    /** One short line without quotes, which reads best in an ordinary string. */
    static boolean isSimple(String sql) {
        return sql.length() <= SHORT && !sql.contains("\n") && !sql.contains("\"");
    }

    static CodeBlock of(String sql) {
        if (isSimple(sql) || UNSAFE.matcher(sql).find()) {
            return CodeBlock.of("$S", sql);
        }
        StringBuilder block = new StringBuilder("\"\"\"\n");
        String[] lines = sql.replace("\\", "\\\\")
                .replace("\"\"\"", "\\\"\\\"\\\"")
                .replace("\t", "\\t")
                .split("\n", -1);
        for (int i = 0; i < lines.length - 1; i++) {
            String line = lines[i];
            fold(line.endsWith(" ") ? line.substring(0, line.length() - 1) + "\\s" : line, block);
        }
        if (!sql.endsWith("\n")) {
            fold(lines[lines.length - 1] + "\\", block);
        }
        return CodeBlock.of("$>$>$L\"\"\"$<$<", block);
    }

    /** A backslash at the end of a line joins it to the next. */
    private static void fold(String line, StringBuilder block) {
        int from = 0;
        while (line.length() - from > BLOCK_WIDTH + 1) {
            int space = line.lastIndexOf(' ', from + BLOCK_WIDTH - 1);
            if (space <= from) {
                break;
            }
            block.append(line, from, space + 1).append("\\\n");
            from = space + 1;
        }
        block.append(line, from, line.length()).append('\n');
    }
}
