package dev.featwright.azure;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AzureContainerTest {

    private static final long MOST_BLOCKS = 50_000;
    private static final long USUAL_BLOCK = 8L << 20;

    @Test
    void blocksAreSmallWhileEnoughOfThemAreAllowed() {
        assertThat(AzureContainer.blockBytes(0)).isEqualTo(USUAL_BLOCK);
        assertThat(AzureContainer.blockBytes(300L << 30)).isEqualTo(USUAL_BLOCK);
    }

    @ParameterizedTest
    @ValueSource(longs = {MOST_BLOCKS * USUAL_BLOCK + 1, 1L << 40, 100L << 40})
    void aLargerBlobJustFitsTheMostBlocks(long bytes) {
        assertThat(AzureContainer.blockBytes(bytes) * MOST_BLOCKS).isBetween(bytes, bytes + MOST_BLOCKS);
    }
}
