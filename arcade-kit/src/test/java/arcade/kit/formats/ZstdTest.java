package arcade.kit.formats;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.SeededRandom;
import com.github.luben.zstd.ZstdCompressCtx;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** Compares with the reference library, which compresses. */
class ZstdTest {
    private final SeededRandom random = SeededRandom.of(1);

    /** Returns a mix of runs, copies and noise from an alphabet of some size, so that every kind of block comes up. */
    private byte[] data(int size) {
        byte[] data = new byte[size];
        int alphabet = 1 << random.nextInt(9);
        int longest = 2 << random.nextInt(16);
        int copies = random.nextInt(4);
        boolean skewed = random.nextBoolean();
        for (int at = 0; at < size; ) {
            int back = at == 0 || random.nextInt(3) >= copies
                    ? 0
                    : 1 + random.nextInt(Math.min(at, 1 << random.nextInt(20)));
            for (int end = Math.min(size, at + 1 + random.nextInt(longest)); at < end; at++) {
                int bound = skewed ? 1 + random.nextInt(alphabet) : alphabet;
                data[at] = back > 0 ? data[at - back] : (byte) random.nextInt(bound);
            }
        }
        return data;
    }

    private byte[] compress(byte[] data) {
        try (ZstdCompressCtx zstd = new ZstdCompressCtx()) {
            return zstd.setLevel(random.nextInt(-3, 20))
                    .setContentSize(random.nextBoolean())
                    .setChecksum(random.nextBoolean())
                    .compress(data);
        }
    }

    @Test
    void itUndoesEveryLevel() {
        for (int i = 0; i < Integer.getInteger("zstd.cases", 300); i++) {
            byte[] data = data(random.nextInt(1 << random.nextInt(4, 20)));
            byte[] packed = compress(data);
            int part = random.nextInt(data.length + 1);

            assertThat(Arrays.mismatch(Zstd.decompress(packed, data.length + 4), data))
                    .isEqualTo(-1);
            assertThat(Arrays.mismatch(Zstd.decompress(packed, part), Arrays.copyOf(data, part)))
                    .isEqualTo(-1);
        }
    }

    @Test
    void damageGivesOtherBytesOrOneKindOfException() {
        int refused = 0;
        for (int i = 0; i < 10 * Integer.getInteger("zstd.cases", 300); i++) {
            byte[] packed = compress(data(1500));
            packed[random.nextInt(Math.min(packed.length, 1 << random.nextInt(4, 11)))] = (byte) random.nextInt();
            try {
                assertThat(Zstd.decompress(packed, 1500).length).isLessThanOrEqualTo(1500);
            } catch (IllegalArgumentException e) {
                assertThat(e).hasMessage("Damaged data");
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }
}
