package dev.featwright.samples.retail.file;

import java.math.BigDecimal;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What comes before a number's fraction. The other mark may group its thousands. */
public enum DecimalMark {
    POINT("\\.", ","),
    COMMA(",", "\\.");

    private final Pattern number;

    DecimalMark(String mark, String otherMark) {
        String grouped = "[1-9]\\d{0,2}(?:[" + otherMark + "'\u2019\\h]\\d{3})+";
        number = Pattern.compile("([-+]?)(\\d*|" + grouped + ")(?:" + mark + "(\\d+))?");
    }

    /** The number that the text is under this mark, if it is one. */
    Optional<BigDecimal> read(String text) {
        Matcher parts = number.matcher(text);
        if (!parts.matches() || (parts.group(2).isEmpty() && parts.group(3) == null)) {
            return Optional.empty();
        }
        String whole =
                parts.group(2).length() <= 3 ? parts.group(2) : parts.group(2).replaceAll("\\D", "");
        return Optional.of(new BigDecimal(parts.group(1) + whole + "." + Objects.toString(parts.group(3), "0")));
    }
}
