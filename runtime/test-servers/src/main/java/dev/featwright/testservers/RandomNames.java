package dev.featwright.testservers;

import java.security.SecureRandom;
import java.util.HexFormat;

/** Names that need no quoting in SQL or in a URL, and do not clash when several JVMs share a server. */
final class RandomNames {

    private static final SecureRandom RANDOM = new SecureRandom();

    private RandomNames() {}

    static String database() {
        return "test_" + hex();
    }

    static String password() {
        return hex() + hex();
    }

    private static String hex() {
        return HexFormat.of().toHexDigits(RANDOM.nextLong());
    }
}
