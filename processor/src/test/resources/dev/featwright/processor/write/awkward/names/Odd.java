package names;

import dev.featwright.*;

@FeatureSet(key = "id", table = "\"odd <table> */\"", source = Odd.SOURCE)
@SuppressWarnings({"UnicodeInCode", "UnicodeEscape"})
public record Odd(long id, @Feature int gr\u00f6\u00dfe) {

    public static final String SOURCE = "  SELECT id, 1 AS gr\u00f6\u00dfe  \n\n\tFROM t -- \"\"\" \\u0041 \\\u00e9 $L\n/**\n}\n"
            + "WHERE 'a very long line, which goes on and on and on and on and on and on and on and on and on' <> 'and on' ";

    /** Is {@code a < b && b > c}, for $L, 100%s, "me@home", C:\\users, *&#47; or {@literal @}\u4e16\u754c \ud83d\ude00? */
    @Feature(name = "a \"\"\" \\ $T b") boolean \u4e16\u754c() { return id > 0; }
}
