package dev.featwright.conformance.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.runtime.Dialect;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The SQL that is reviewed is the SQL that runs: each statement is a generated template or on the fixed list. */
final class StatementAudit {

    private static final Map<Dialect, List<Pattern>> ALLOWED = new ConcurrentHashMap<>();

    private StatementAudit() {}

    /** A query may be made a locking read, and be given a limit that overrides the session's. */
    static void check(Dialect dialect, StatementLog log) {
        List<Pattern> allowed = ALLOWED.computeIfAbsent(dialect, StatementAudit::allowed);
        assertThat(log.executed().stream()
                        .map(sql -> sql.replaceFirst("(?s)^(SELECT.*) FOR UPDATE$", "$1"))
                        .map(sql -> sql.replaceFirst("(?s)^(SELECT.*) LIMIT " + Long.MAX_VALUE + "$", "$1"))
                        .filter(sql -> allowed.stream()
                                .noneMatch(pattern -> pattern.matcher(sql).matches())))
                .as("statements that are neither generated nor on the runtime's fixed list")
                .isEmpty();
    }

    /** A fixed statement that is only a placeholder would match anything. It may be prepared, but never executed. */
    private static List<Pattern> allowed(Dialect dialect) {
        return Stream.concat(
                        KnownSql.FIXED.stream()
                                .filter(text -> !SqlPatterns.isOnlyAPlaceholder(text))
                                .map(SqlPatterns::fixed),
                        KnownSql.DEFINITIONS.stream()
                                .flatMap(set -> FactSql.of(set, dialect))
                                .map(SqlPatterns::generated))
                .toList();
    }
}
