package dev.featwright.conformance.support;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.util.concurrent.Callable;
import javax.sql.DataSource;

/** Stands between the code under test and a JDBC object. */
public final class Proxies {

    @FunctionalInterface
    public interface Interceptor {
        /** {@code original} makes the call that was asked for. */
        Object intercept(String method, Object[] arguments, Callable<Object> original) throws Exception;
    }

    private Proxies() {}

    public static <T> T around(Class<T> type, Object target, Interceptor interceptor) {
        return type.cast(Proxy.newProxyInstance(
                Proxies.class.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) -> switch (method.getName()) {
                    case "equals" ->
                        Proxy.isProxyClass(arguments[0].getClass())
                                && Proxy.getInvocationHandler(proxy).equals(Proxy.getInvocationHandler(arguments[0]));
                    default ->
                        interceptor.intercept(
                                method.getName(),
                                arguments == null ? new Object[0] : arguments,
                                () -> invoke(target, method, arguments));
                }));
    }

    public static DataSource dataSource(Callable<Connection> connections) {
        return around(DataSource.class, connections, (method, arguments, original) -> switch (method) {
            case "getConnection" -> connections.call();
            case "getLoginTimeout" -> 0;
            case "setLoginTimeout" -> null;
            default -> original.call();
        });
    }

    private static Object invoke(Object target, Method method, Object[] arguments) throws Exception {
        try {
            return method.invoke(target, arguments);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof Exception failure) {
                throw failure;
            }
            throw (Error) e.getCause();
        }
    }
}
