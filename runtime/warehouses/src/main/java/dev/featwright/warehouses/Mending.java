package dev.featwright.warehouses;

import dev.featwright.warehouses.Quirks.TimeColumn;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lays a driver's {@link Quirks} over the calls that {@code Source.jdbc} makes, and passes the others on. */
final class Mending {

    private Mending() {}

    static Connection connection(Connection connection, Quirks quirks) {
        return proxy(Connection.class, (self, method, args) -> {
            Object result = call(connection, method, args);
            if (result instanceof PreparedStatement prepared && args[0] instanceof String sql) {
                return prepared(prepared, sql, quirks);
            }
            return result instanceof Statement plain ? proxy(Statement.class, queries(plain, quirks)) : result;
        });
    }

    private static PreparedStatement prepared(PreparedStatement statement, String sql, Quirks quirks) {
        InvocationHandler others = queries(statement, quirks);
        return proxy(PreparedStatement.class, (self, method, args) -> {
            if (method.getName().equals("setObject") && args.length == 2) {
                quirks.bind(statement, sql, (int) args[0], args[1]);
                return null;
            }
            return others.invoke(self, method, args);
        });
    }

    private static InvocationHandler queries(Statement statement, Quirks quirks) {
        return (self, method, args) -> {
            if (method.getName().equals("execute") && method.getParameterCount() == 1) {
                return quirks.execute(statement, (String) args[0]);
            }
            Object result = call(statement, method, args);
            return result instanceof ResultSet rows ? result(rows, quirks) : result;
        };
    }

    static ResultSet result(ResultSet rows, Quirks quirks) throws SQLException {
        ResultSetMetaData columns = rows.getMetaData();
        List<Optional<TimeColumn>> times = new ArrayList<>();
        BitSet garbled = new BitSet();
        for (int column = 1; column <= columns.getColumnCount(); column++) {
            times.add(quirks.timeColumn(rows, column));
            garbled.set(column, quirks.garblesText(columns, column));
        }
        ResultSetMetaData mendedColumns = proxy(ResultSetMetaData.class, (self, method, args) -> {
            TimeColumn time = method.getName().equals("getColumnType") ? at(times, args[0]) : null;
            return time == null ? call(columns, method, args) : time.jdbcType();
        });
        return proxy(ResultSet.class, (self, method, args) -> switch (method.getName()) {
            case "getMetaData" -> mendedColumns;
            // A result that Snowflake has split for other machines has a statement that refuses every call.
            case "getStatement" -> null;
            case "getObject" -> {
                TimeColumn time = at(times, args[0]);
                yield time == null ? call(rows, method, args) : time.cell().read();
            }
            case "getString" -> {
                if (garbled.get((int) args[0])) {
                    throw Times.inexact(rows, (int) args[0], "the text of an array, a struct or an interval");
                }
                TimeColumn time = at(times, args[0]);
                yield time == null
                        ? call(rows, method, args)
                        : Objects.toString(Times.asText(time.cell().read()), null);
            }
            // Hive's driver has no getBytes, even for a NULL.
            case "getBytes" -> rows.getObject((int) args[0]) == null ? null : call(rows, method, args);
            default -> call(rows, method, args);
        });
    }

    private static @Nullable TimeColumn at(List<Optional<TimeColumn>> times, Object column) {
        return times.get((int) column - 1).orElse(null);
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(Mending.class.getClassLoader(), new Class<?>[] {type}, handler));
    }

    private static @Nullable Object call(Object target, Method method, Object[] args) throws Throwable {
        try {
            return method.invoke(target, args);
        } catch (InvocationTargetException e) {
            throw e.getTargetException();
        }
    }
}
