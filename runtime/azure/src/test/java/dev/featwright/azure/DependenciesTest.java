package dev.featwright.azure;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.Pointer;
import com.sun.jna.platform.EnumUtils;
import org.junit.jupiter.api.Test;

class DependenciesTest {

    /** No other test reaches them: they serve the token caches of desktops. */
    @Test
    void bothHalvesOfJnaHaveOneVersion() {
        assertThat(versionOf(Pointer.class)).isEqualTo(versionOf(EnumUtils.class));
    }

    private static String versionOf(Class<?> type) {
        return type.getPackage().getImplementationVersion().split(" ", -1)[0];
    }
}
