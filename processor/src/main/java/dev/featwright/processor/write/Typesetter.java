package dev.featwright.processor.write;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives JavaPoet's draft the layout that JavaPoet has no settings for. */
final class Typesetter {

    private static final String TEXT_BLOCK = "\"\"\"";
    private static final Pattern JAVA_LANG_IMPORT = Pattern.compile("import java\\.lang\\.(\\w+);");
    private static final Pattern DECLARATION = Pattern.compile("(?:public|private|static|record) [^=]*");

    private final Iterator<String> draft;
    private final Predicate<String> packageHas;
    private final StringBuilder text = new StringBuilder();

    private Typesetter(String draft, Predicate<String> packageHas) {
        this.draft = ascii(draft).lines().iterator();
        this.packageHas = packageHas;
    }

    /** An import from {@code java.lang} stays only where the package has a class that would hide it. */
    static String set(String draft, Predicate<String> packageHas) {
        Typesetter typesetter = new Typesetter(draft, packageHas);
        while (typesetter.draft.hasNext()) {
            typesetter.take(typesetter.draft.next());
        }
        return typesetter.text.toString();
    }

    private void take(String line) {
        String code = line.stripLeading();
        String indent = line.substring(0, line.length() - code.length());
        if (code.startsWith("import ")) {
            Matcher implicit = JAVA_LANG_IMPORT.matcher(code);
            if (!implicit.matches() || packageHas.test(implicit.group(1))) {
                add(line);
            }
        } else if (code.equals("/**")) {
            takeJavadoc(indent);
        } else if (code.endsWith(TEXT_BLOCK)) {
            add(line);
            takeTextBlock();
        } else if (DECLARATION.matcher(code).matches()) {
            takeDeclaration(indent, code);
        } else if (code.equals("}") && text.charAt(text.length() - 2) == '{') {
            text.insert(text.length() - 1, '}');
        } else {
            LineBreaks.fit(indent, code).forEach(this::add);
        }
    }

    private void takeJavadoc(String indent) {
        List<String> paragraphs = new ArrayList<>();
        for (String line = draft.next().strip();
                !line.equals("*/");
                line = draft.next().strip()) {
            paragraphs.add(line.substring(1).strip());
        }
        Javadoc.comment(indent, paragraphs).forEach(this::add);
    }

    /** Its lines are content. The last may close one block and open the next. */
    private void takeTextBlock() {
        String line;
        do {
            line = draft.next();
            add(line);
        } while (!line.stripLeading().startsWith(TEXT_BLOCK) || line.endsWith(", " + TEXT_BLOCK));
    }

    /** JavaPoet fills lines with parameters up to column 100, so one more would move all that follow. */
    private void takeDeclaration(String indent, String start) {
        StringBuilder whole = new StringBuilder(start);
        while ("{;".indexOf(whole.charAt(whole.length() - 1)) < 0) {
            whole.append(whole.charAt(whole.length() - 1) == '(' ? "" : " ")
                    .append(draft.next().strip());
        }
        String code = whole.toString().replace(". @", ".@");
        boolean isRecord = code.startsWith("record ") || code.startsWith("public record ");
        (isRecord ? LineBreaks.oneToALine(indent, code) : LineBreaks.fit(indent, code)).forEach(this::add);
    }

    private void add(String line) {
        text.append(line.stripTrailing()).append('\n');
    }

    /** With escapes for all else, a file is the same bytes and means the same under any {@code -encoding}. */
    private static String ascii(String draft) {
        StringBuilder ascii = new StringBuilder(draft.length());
        for (int i = 0; i < draft.length(); i++) {
            char c = draft.charAt(i);
            if (c < 0x7f) {
                ascii.append(c);
            } else {
                ascii.append("\\u").append(HexFormat.of().toHexDigits(c));
            }
        }
        return ascii.toString();
    }
}
