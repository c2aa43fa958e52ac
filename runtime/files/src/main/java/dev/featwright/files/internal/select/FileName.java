package dev.featwright.files.internal.select;

import java.util.regex.Pattern;

/** The name of a file or a folder. Names sort with their numbers by value, so month=2 comes before month=10. */
record FileName(String text, String sortKey) implements Comparable<FileName> {

    /** What editors, downloads, file managers and Hadoop leave beside data. Spark allows a partition _x=1. */
    private static final Pattern NOT_DATA = Pattern.compile("(?is)\\..*|_[^=]*|~\\$.*|#.*#|thumbs\\.db|desktop\\.ini"
            + "|.*(~|_\\$folder\\$|\\.(crc|md5|sha\\d+|tmp|temp|swp|bak|lock|done|part|partial|filepart|crdownload"
            + "|inprogress|_copying_))");

    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final int NUMBER_WIDTH = 20;

    static FileName of(String text) {
        String padded = NUMBER.matcher(text)
                .replaceAll(digits ->
                        "0".repeat(Math.max(0, NUMBER_WIDTH - digits.group().length())) + "$0");
        return new FileName(text, padded + "\0" + text);
    }

    boolean isData() {
        return !NOT_DATA.matcher(text).matches();
    }

    @Override
    public int compareTo(FileName other) {
        return sortKey.compareTo(other.sortKey);
    }
}
