package dev.featwright.redis.internal.link;

import dev.featwright.runtime.TransferException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import redis.clients.jedis.ClientSetInfoConfig;
import redis.clients.jedis.ConnectionPoolConfig;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.JedisClientConfig;
import redis.clients.jedis.SslOptions;
import redis.clients.jedis.SslVerifyMode;

/** A URL in the terms of Jedis. */
final class ClientSettings {

    private static final int MOST_CONNECTIONS = 128;

    /** For a store that never leaves memory, and holds only certificates. */
    private static final String STORE_PASSWORD = "certificates";

    private ClientSettings() {}

    static JedisClientConfig client(RedisUrl url) {
        DefaultJedisClientConfig.Builder client = DefaultJedisClientConfig.builder()
                .serverDefaultProtocol()
                .clientSetInfoConfig(ClientSetInfoConfig.DISABLED)
                .user(url.user())
                .password(url.password())
                .database(url.database())
                .timeoutMillis(Math.toIntExact(url.timeout().toMillis()));
        if (url.tls()) {
            SslOptions.Builder tls = SslOptions.builder().sslVerifyMode(SslVerifyMode.FULL);
            url.authorities()
                    .map(ClientSettings::trustStore)
                    .ifPresent(store -> tls.trustStoreType("PKCS12")
                            .truststore(() -> new ByteArrayInputStream(store), STORE_PASSWORD.toCharArray()));
            client.sslOptions(tls.build());
        }
        return client.build();
    }

    /** It closes connections that have been idle for a minute. */
    static ConnectionPoolConfig pool(RedisUrl url) {
        ConnectionPoolConfig pool = new ConnectionPoolConfig();
        pool.setMaxTotal(MOST_CONNECTIONS);
        pool.setMaxIdle(MOST_CONNECTIONS);
        pool.setMaxWait(url.timeout());
        pool.setJmxEnabled(false);
        return pool;
    }

    private static byte[] trustStore(Path pem) {
        try (InputStream in = Files.newInputStream(pem)) {
            KeyStore store = KeyStore.getInstance("PKCS12");
            store.load(null, null);
            for (Certificate authority : CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                store.setCertificateEntry("authority " + store.size(), authority);
            }
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            store.store(bytes, STORE_PASSWORD.toCharArray());
            return bytes.toByteArray();
        } catch (IOException | GeneralSecurityException e) {
            throw new TransferException("Could not read certificates from " + pem + ": " + e, e);
        }
    }
}
