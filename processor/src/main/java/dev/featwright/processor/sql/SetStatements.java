package dev.featwright.processor.sql;

import dev.featwright.processor.model.ColumnType;
import dev.featwright.processor.model.Field;
import dev.featwright.processor.model.Roles;
import dev.featwright.processor.model.SetModel;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The statements that follow from the roles of a set's columns: deltas, history and events. */
record SetStatements(SqlRenderer dialect, SetModel set) {

    private static final String FETCH = "SELECT {inputs} FROM {source} AS s";

    /** A fact set reads its whole source, so it needs nothing that finds a delta. */
    void addForFacts(Map<Template, String> sql) {
        sql.put(Template.FETCH, FETCH);
        addWhereDifferent(sql);
        addStamps(sql);
        addHistory(sql, set.roles().eventTime().orElseThrow());
        addForgetting(sql);
    }

    void addTo(Map<Template, String> sql) {
        Roles roles = set.roles();
        sql.put(Template.FETCH, FETCH);
        if (roles.key().isEmpty()) {
            return;
        }
        List<Field> identity = roles.identity();
        addDelta(sql);
        addShortcuts(sql);
        if (!set.merges()) {
            addWhereDifferent(sql);
        }
        roles.clock().ifPresent(clock -> sql.put(Template.AND_SINCE_WATERMARK, "AND " + dialect.isSince(clock)));
        Field first = identity.get(0);
        ColumnType type = first.type();
        if (identity.size() == 1
                && !set.merges()
                && (type.isWhole() || type.isTemporal() || type == ColumnType.TEXT || type == ColumnType.UUID)) {
            String ofLast = " FROM {table} AS f ORDER BY " + dialect.storedOrder(first) + " DESC LIMIT 1";
            sql.put(
                    Template.WHERE_AFTER_MAX_KEY,
                    "WHERE " + dialect.isAfter(first, "(SELECT " + dialect.stored(first) + ofLast + ")"));
            sql.put(Template.SELECT_GREATEST_KEY, "SELECT " + dialect.select(first) + ofLast);
        }
        sql.put(
                Template.ORDER_BY_SOURCE_KEY,
                "ORDER BY " + SqlRenderer.join(identity, field -> dialect.order(field, dialect.source(field)), ", "));
        addStamps(sql);
        roles.eventTime().ifPresent(time -> addHistory(sql, time));
        if (!roles.eventId().isEmpty()) {
            addForgetting(sql);
        }
    }

    private void addWhereDifferent(Map<Template, String> sql) {
        List<Field> values = set.featureTable().values();
        // The last of them is the stamp.
        dialect.whereDifferent(values.subList(0, values.size() - 1))
                .ifPresent(clause -> sql.put(Template.WHERE_DIFFERENT, clause));
    }

    private void addStamps(Map<Template, String> sql) {
        sql.put(
                Template.SELECT_STAMPS,
                "SELECT " + SqlRenderer.join(set.roles().head(), dialect::select, ", ") + ", "
                        + dialect.stored(SetModel.STAMP) + " FROM {table} AS f");
    }

    private void addForgetting(Map<Template, String> sql) {
        String sameRow = SqlRenderer.join(
                set.roles().identity(), field -> dialect.stored(field) + " = {events}." + dialect.name(field), " AND ");
        sql.put(
                Template.FORGET_EVENTS,
                "DELETE FROM {events}\nWHERE NOT EXISTS (SELECT 1 FROM {table} AS f WHERE " + sameRow + ")");
    }

    /** A LEFT JOIN, as NOT EXISTS takes twice as long on SQLite and MariaDB. */
    private void addDelta(Map<Template, String> sql) {
        Roles roles = set.roles();
        String joinStored = join("{table}", "f", roles.identity());
        String stale = SqlRenderer.isStale(dialect.stored(SetModel.STAMP));
        if (!roles.eventId().isEmpty()) {
            String joinTaken = join("{events}", "e", roles.eventId());
            String untaken = "e." + dialect.name(roles.eventId().get(0)) + " IS NULL";
            sql.put(Template.WHERE_NEW, joinTaken + "WHERE " + untaken);
            sql.put(Template.WHERE_NEW_OR_STALE, joinTaken + joinStored + "WHERE " + untaken + " OR " + stale);
        } else if (roles.updatedAt().isPresent()) {
            Field updatedAt = roles.updatedAt().get();
            String isNew = "WHERE (" + dialect.isNewer(updatedAt) + ") IS NOT FALSE";
            sql.put(Template.WHERE_NEW, joinStored + isNew);
            sql.put(
                    Template.WHERE_NEW_OR_STALE,
                    joinStored + isNew + "\nOR (" + stale + " AND " + dialect.isNotOlder(updatedAt) + ")");
        } else if (!set.merges()) {
            sql.put(
                    Template.WHERE_NEW,
                    joinStored + "WHERE " + dialect.stored(roles.key().get(0)) + " IS NULL");
            sql.put(
                    Template.WHERE_NEW_OR_STALE,
                    joinStored + "WHERE " + dialect.stored(roles.key().get(0)) + " IS NULL OR " + stale);
        }
    }

    private void addShortcuts(Map<Template, String> sql) {
        String whereNew = sql.get(Template.WHERE_NEW);
        if (whereNew == null) {
            return;
        }
        Roles roles = set.roles();
        List<Field> joined = roles.eventId().isEmpty() ? roles.identity() : roles.eventId();
        sql.putAll(dialect.deltaClauses(joined, roles.updatedAt(), whereNew));
        if (joined.size() == 1
                && joined.get(0).type().isWhole()
                && roles.updatedAt().isEmpty()) {
            sql.put(Template.WHERE_OUTSIDE_SPAN, "WHERE " + dialect.isOutsideSpan(joined.get(0)));
            dialect.isNewByMerge(joined.get(0), roles.eventId().isEmpty() ? "{table}" : "{events}")
                    .ifPresent(isNew -> sql.put(Template.WHERE_NEW_BY_MERGE, "WHERE " + isNew));
        }
    }

    private void addHistory(Map<Template, String> sql, Field time) {
        String ofKey = "WHERE " + SqlRenderer.join(set.key(), field -> dialect.stored(field) + " = ?", " AND ");
        String last = "\nORDER BY " + dialect.stored(time) + " DESC LIMIT 1";
        sql.put(Template.WHERE_KEY_LATEST, ofKey + last);
        sql.put(Template.WHERE_KEY_AS_OF, ofKey + " AND " + dialect.stored(time) + " <= ?" + last);
        sql.put(
                Template.DELETE_HISTORY,
                "DELETE FROM {table} WHERE "
                        + SqlRenderer.join(set.key(), field -> dialect.name(field) + " = ?", " AND "));
    }

    private String join(String table, String alias, List<Field> key) {
        Function<Field, String> same =
                field -> alias + "." + dialect.name(field) + " = " + dialect.asStored(field, dialect.source(field));
        return "LEFT JOIN " + table + " AS " + alias + " ON " + SqlRenderer.join(key, same, "\n  AND ") + "\n";
    }
}
