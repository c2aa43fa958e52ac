package dev.featwright.redis.internal.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.runtime.TransferException;
import java.net.URLEncoder;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing here connects. */
class RedisUrlTest {

    @ParameterizedTest
    @CsvSource({
        "redis://cache, redis://cache:6379",
        "REDISS://me:secret@My_Cache:7000/, rediss://my_cache:7000",
        "redis://secret@[::1]:7000/2?timeout=1s, redis://[::1]:7000/2",
        "rediss://:secret@cache/0?ca=/etc/a@b.pem&namespace=staging, rediss://cache:6379?namespace=staging"
    })
    void theNameSaysOnlyWhereTheRowsAre(String url, String name) {
        assertThat(RedisUrl.parse(url)).hasToString(name);
    }

    @ParameterizedTest
    @CsvSource({
        "http://me:hunter2@cache, must look like",
        "me:hunter2@cache, must look like",
        "redis://me:hunter2/x@cache, must look like",
        "redis://me:hunter2#x@cache, must look like",
        "redis://me:12?hunter2@cache, takes the options",
        "redis://me:hunter2%@cache, %25",
        "redis://cache?password=hunter2, takes the options",
        "redis://cache?timeout=1s&timeout=2s, each once",
        "redis://cache?timeout=0s, such as 200ms",
        "redis://cache?namespace=a:b, needs a namespace",
        "redis://cache?ca=ca.pem, rediss://",
        "redis://cache:70000, needs a port",
        "redis://, must look like"
    })
    void aBadUrlIsRefusedAndNotRepeated(String url, String message) {
        assertThatThrownBy(() -> RedisUrl.parse(url))
                .isInstanceOf(TransferException.class)
                .hasMessageContaining(message)
                .hasMessageNotContaining("hunter2")
                .hasNoCause();
    }

    @Property(seed = "1", tries = 300)
    void anyUserAndPasswordComeThrough(
            @ForAll @StringLength(min = 1, max = 20) @CharRange(from = ' ', to = 'ÿ') String user,
            @ForAll @StringLength(min = 1, max = 20) @CharRange(from = ' ', to = 'ÿ') String password) {
        RedisUrl url = RedisUrl.parse("redis://" + encode(user) + ":" + encode(password) + "@cache");

        assertThat(url.user()).isEqualTo(user);
        assertThat(url.password()).isEqualTo(password);
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }
}
