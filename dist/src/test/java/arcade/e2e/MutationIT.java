package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.bench.soak.fuzz.ReplayTarget;
import arcade.bench.soak.fuzz.SocketTarget;
import arcade.runtime.wire.Out;
import java.io.ByteArrayOutputStream;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** A quick, seeded stand-in for {@code bench/run soak fuzz}. A target throws if the host would have failed. */
class MutationIT {
    private static final byte[] EXTREMES = {0, 1, 2, 0x7E, 0x7F, (byte) 0x80, (byte) 0xFF};

    private static void survivesMutations(List<byte[]> seeds, Predicate<byte[]> accepts) {
        assertThat(seeds).allMatch(accepts);
        Random random = new Random(1);
        Set<Boolean> verdicts = new HashSet<>();
        for (int round = 0; round < 20_000; round++) {
            byte[] mutant = mutate(seeds.get(random.nextInt(seeds.size())), random);
            try {
                verdicts.add(accepts.test(mutant));
            } catch (RuntimeException | Error e) {
                throw new AssertionError("Failed on " + HexFormat.of().formatHex(mutant), e);
            }
        }
        assertThat(verdicts).containsExactlyInAnyOrder(true, false);
    }

    /** Replaces one byte with another, or with a number near the end of an int's range. */
    private static byte[] mutate(byte[] seed, Random random) {
        int at = random.nextInt(seed.length);
        ByteArrayOutputStream mutant = new ByteArrayOutputStream();
        mutant.write(seed, 0, at);
        switch (random.nextInt(3)) {
            case 0 -> mutant.write(random.nextInt(256));
            case 1 -> mutant.write(EXTREMES[random.nextInt(EXTREMES.length)]);
            default ->
                mutant.writeBytes(new Out()
                        .number(Integer.MAX_VALUE + random.nextInt(-40, 40))
                        .toByteArray());
        }
        mutant.write(seed, at + 1, seed.length - at - 1);
        return random.nextInt(3) == 0 ? mutate(mutant.toByteArray(), random) : mutant.toByteArray();
    }

    @Test
    void whatAGameSendsIsRefusedOrCanBePaintedAndMixed() {
        survivesMutations(SocketTarget.seeds(), SocketTarget::accepts);
    }

    @Test
    void aReplayFileIsRefusedOrCanBePlayed() {
        survivesMutations(ReplayTarget.seeds(), ReplayTarget::accepts);
    }
}
