package arcade.web.patch;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MathPatchTest {
    private static final int TRIES = Integer.getInteger("tries", 40_000);
    private static final double[] EDGES = {
        0,
        0.5,
        1,
        1.5,
        2,
        2.5,
        3,
        22,
        1024,
        1075,
        709.782712893384,
        745.1332191019411,
        710.4758600739439,
        0x1p31,
        0x1p52,
        0x1p53,
        0x1p64,
        Math.PI / 4,
        Math.PI / 2,
        Math.PI,
        Math.sqrt(2) - 1,
        1 - Math.sqrt(0.5),
        Math.log(2) / 2,
        0x1.6ac5b262ca1ffp849,
        Double.MIN_VALUE,
        Double.MIN_NORMAL,
        Double.MAX_VALUE,
        Double.POSITIVE_INFINITY,
        Double.NaN
    };

    private final Random random = new Random(3);

    private double next() {
        double edge = EDGES[random.nextInt(EDGES.length)];
        double magnitude = switch (random.nextInt(9)) {
            case 0 -> edge;
            case 1 -> edge + Math.ulp(edge) * random.nextGaussian() * Math.pow(2, random.nextInt(40));
            case 2 -> Double.longBitsToDouble(random.nextLong());
            case 3 -> random.nextInt(1 << random.nextInt(24)) * Math.PI / 2;
            case 4 -> random.nextInt(1000) / 4.0;
            case 5 -> random.nextDouble() * Math.pow(2, random.nextInt(-70, 70));
            default -> random.nextDouble() * Math.pow(2, random.nextInt(-1, 11));
        };
        return random.nextInt(3) == 0 ? -magnitude : magnitude;
    }

    static Stream<Method> functions() {
        return Stream.of(MathPatch.class.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers()));
    }

    @ParameterizedTest
    @MethodSource("functions")
    void itGivesStrictMathsBits(Method patch) throws Exception {
        Method strict = StrictMath.class.getMethod(patch.getName(), patch.getParameterTypes());
        for (int i = 0; i < TRIES; i++) {
            Object[] arguments = Stream.of(patch.getParameterTypes())
                    .map(type -> type == float.class ? (Object) (float) next() : (Object) next())
                    .toArray();
            Object expected = strict.invoke(null, arguments);
            if (!expected.equals(patch.invoke(null, arguments))) {
                assertThat(patch.invoke(null, arguments))
                        .as(patch.getName() + List.of(arguments))
                        .hasToString(expected.toString());
            }
        }
    }

    @Test
    void remaindersAreExact() {
        for (int i = 0; i < TRIES; i++) {
            double a = next();
            double b = next();
            assertThat(List.<Object>of(RemainderPatch.remainder(a, b), RemainderPatch.remainder((float) a, (float) b)))
                    .isEqualTo(List.<Object>of(a % b, (float) a % (float) b));
        }
    }
}
