package dev.featwright.files;

import dev.featwright.files.internal.cell.DatePattern;
import dev.featwright.files.internal.cell.ReadOptions;
import dev.featwright.files.internal.read.Description;
import dev.featwright.files.internal.read.TextRows;
import dev.featwright.files.internal.select.FileSelection;
import dev.featwright.files.internal.text.Syntax;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.data.Schema;
import java.nio.charset.Charset;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;

/**
 * What {@link Csv} and {@link Json} share. The record's types decide how a value is read, and most files need no option.
 * Where one does, the run stops and names it. Immutable: each option gives a new source.
 */
public abstract sealed class TextSource<S extends TextSource<S>> implements Source permits Csv, Json {

    final FileSelection files;
    final ReadOptions options;

    TextSource(FileSelection files, ReadOptions options) {
        this.files = files;
        this.options = options;
    }

    abstract S with(FileSelection files, ReadOptions options);

    abstract Syntax syntax();

    /** The files whose path below the folder matches, with one regular expression for each segment. */
    public S matching(String pattern) {
        return with(files.matching(pattern), options);
    }

    /** How to read {@code 01/02/2026}. A date that starts with a year of four digits is read whatever this says. */
    public S dateOrder(DateOrder order) {
        return with(files, options.withDateOrder(Objects.requireNonNull(order)));
    }

    /**
     * A further spelling of dates and times, which is tried first: a pattern of {@code DateTimeFormatter} with English
     * names, or {@code epoch-seconds} or {@code epoch-millis}.
     */
    public S datePattern(String pattern) {
        return with(files, options.withDatePattern(DatePattern.of(pattern)));
    }

    /** The zone of times without an offset, in place of UTC. */
    public S zone(ZoneId zone) {
        return with(files, options.withZone(Objects.requireNonNull(zone)));
    }

    /** A point or a comma. The other one may then separate thousands. */
    public S decimalMark(char mark) {
        return with(files, options.withDecimalMark(mark));
    }

    /** The encoding, which is otherwise detected. */
    public S charset(Charset charset) {
        return with(files, options.withCharset(Objects.requireNonNull(charset)));
    }

    /** Further texts that mean NULL, in columns of any type. */
    public S missing(String... markers) {
        return with(files, options.withMissing(List.of(markers)));
    }

    @Override
    public String name() {
        return files.name();
    }

    @Override
    public boolean leavesOut(String part) {
        return files.leavesOut(part);
    }

    @Override
    public boolean isThreadBound() {
        return false;
    }

    @Override
    public List<Part> parts() {
        Syntax syntax = syntax();
        return files.parts(
                syntax.spelledOut() + options.spelledOut(),
                (file, columns, batchRows) -> TextRows.open(file, syntax, options, columns, batchRows));
    }

    /** The columns that every file has. It reads every value before it chooses a type. */
    @Override
    public Schema describe() {
        return Description.of(files.files(), syntax(), options);
    }

    @Override
    public String toString() {
        return name();
    }
}
