package arcade.core.run;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.core.fixtures.InProcessLauncher;
import arcade.core.fixtures.InProcessTest;
import arcade.core.fixtures.Puppets;
import arcade.core.host.Host;
import arcade.core.process.InstalledPlugin;
import arcade.core.replay.RunStatus;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.InputScript;
import arcade.runtime.step.RunStart;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Games that keep their state in every sort of place, and what seeking back does in each. */
class SnapshotsTest extends InProcessTest {
    private static final int STEPS = 600;
    /** The step at which each game's trap is sprung. From then on it shows an expression. */
    private static final int SPRUNG = 200;

    private static final InputLog INPUT = InputScript.parse("10 down A\n" + SPRUNG + " down B\n300 down A\n");
    private static final Puppets GAMES = new Puppets();

    private record Case(String name, String failure) {}

    private static final List<Case> CASES = List.of(
            game("Counting", "static int next;", "next++", ""),
            game("LateClass", "static class Ids { static int next = 7; }", "Ids.next++", ""),
            game(
                    "NoInitialiser",
                    "static class Ids { static int next; static String last; }",
                    "Ids.last + (Ids.last = \"\" + Ids.next++)",
                    ""),
            game(
                    "LateList",
                    "interface Seen { List<Integer> ALL = new ArrayList<>(List.of(1)); }",
                    "Seen.ALL.add(steps) + \"\" + Seen.ALL.size()",
                    ""),
            game("MutableEnum", "enum Side { LEFT; int wins; }", "Side.LEFT.wins++", ""),
            game(
                    "Lambda",
                    "java.util.function.IntSupplier ids = make(); static java.util.function.IntSupplier make() { int[] n = {0}; return () -> n[0]++; }",
                    "ids.getAsInt()",
                    ""),
            game(
                    "Parts",
                    "record Box(StringBuilder text, long[] sums) {} Box box = new Box(new StringBuilder(), new long[1]);",
                    "box.text().append('x').length() + \" \" + (box.sums()[0] += steps)",
                    ""),
            game(
                    "Primitives",
                    "boolean z; byte b; char c; short s; float f; double d; long l;",
                    "(z = !z) + \" \" + b++ + (int) c++ + s++ + f++ + d++ + (l += 1L << 40)",
                    ""),
            game(
                    "Containers",
                    "List<Map<Integer, Integer>> maps = List.of(new HashMap<>(), new TreeMap<>(Comparator.reverseOrder()), new LinkedHashMap<>(4, 1, true),"
                            + " new java.util.concurrent.ConcurrentHashMap<>(), Collections.synchronizedMap(new HashMap<>()));"
                            + " List<Queue<Integer>> queues = List.of(new ArrayDeque<>(), new LinkedList<>(), new PriorityQueue<>());"
                            + " BitSet bits = new BitSet(); java.nio.ByteBuffer bytes = java.nio.ByteBuffer.allocate(999);"
                            + " Iterator<Integer> live = java.util.stream.Stream.iterate(0, n -> n + 1).limit(999).toList().iterator();"
                            + " String next() { maps.forEach(m -> { m.merge(steps * 7 % 90, 1, Integer::sum); m.remove(steps % 90); });"
                            + " queues.forEach(q -> { q.add(steps * 7 % 90); if (steps % 3 == 0) q.poll(); }); bits.flip(steps % 70);"
                            + " return (\"\" + maps + queues + bits + bytes.put((byte) 1).position() + live.next()).hashCode() + \"\"; }",
                    "next()",
                    ""),
            game(
                    "OwnRandom",
                    "Random a = new Random(1); SplittableRandom b = new SplittableRandom(2);",
                    "a.nextGaussian() + \" \" + b.nextInt()",
                    ""),
            game(
                    "Weak",
                    "Object key = new Object(); Map<Object, Integer> map = new WeakHashMap<>();",
                    "map.merge(key, 1, Integer::sum)",
                    ""),
            game(
                    "Printing",
                    "java.io.PrintStream out = System.err; ClassLoader own = getClass().getClassLoader();",
                    "steps",
                    ""),
            game(
                    "Stream",
                    "java.io.InputStream in = getClass().getResourceAsStream(\"/Puppet.class\");",
                    "steps",
                    "the field Puppet$Stream.in leads to a "),
            game(
                    "Worker",
                    "Thread worker; void trap() { worker = thread(() -> {}); }",
                    "steps",
                    "the field Puppet$Worker.worker leads to a java.lang.Thread"),
            game(
                    "Unseen",
                    "void trap() { Thread t = new Thread(() -> sneak(() -> Thread.sleep(60_000)), \"ticker\"); t.setDaemon(true); t.start(); }",
                    "steps",
                    "it runs the thread \"ticker\""),
            game(
                    "Local",
                    "static class Late { static final ThreadLocal<int[]> N = ThreadLocal.withInitial(() -> new int[1]); }",
                    "Late.N.get()[0]++",
                    "the field Puppet$Local$Late.N leads to a java.lang.ThreadLocal"),
            game(
                    "InTheJdk",
                    "String key = UUID.randomUUID().toString(); int next() { int n = Integer.getInteger(key, 0); System.setProperty(key, \"\" + (n + 1)); return n; }",
                    "next()",
                    "with them it differs by frame "),
            game(
                    "Registering",
                    "static List<String> names = new ArrayList<>(); static class Late { static { names.add(\"late\"); } static int one() { return 1; } }",
                    "Late.one() + names.get(0)",
                    "after a restore it threw IndexOutOfBounds"));

    static {
        game("Dice", "", "Math.random()", "");
    }

    private static Case game(String name, String members, String shown, String failure) {
        GAMES.add(name, members + Puppets.picture("List.of(Text.of(\"\" + (" + shown + "), 0, 0, Color.WHITE))"));
        return new Case(name, failure);
    }

    static List<Case> cases() {
        return CASES;
    }

    private static Timeline begun(Timeline timeline) {
        timeline.begin(RunStart.fresh(1), INPUT.between(0, STEPS));
        return timeline;
    }

    private InstalledPlugin install(Host host, String name) {
        return host.catalog().listing().game(Puppets.id(name));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void everySeekMatchesAStraightRunWithSnapshotsOrElseWithout(Case game) throws IOException {
        install(GAMES.jar());
        try (Host host = user.host();
                Timeline straight = begun(host.loadWithoutSnapshots(install(host, game.name())));
                Timeline jumping = begun(host.load(install(host, game.name())))) {
            List<RunStatus> expected = new ArrayList<>();
            for (int step = 0; step <= STEPS; step++) {
                straight.await(step);
                expected.add(straight.status());
            }
            IntStream jumps = IntStream.concat(IntStream.of(STEPS, 1, STEPS - 1), new Random(1).ints(12, 1, STEPS));
            for (int step : jumps.toArray()) {
                assertThat(jumping.await(step)).isEqualTo(Timeline.State.READY);
                assertThat(jumping.status()).isEqualTo(expected.get(step));
            }

            assertThat(jumping.snapshotFailure().orElse("")).startsWith(game.failure());
            assertThat(jumping.hasSnapshots()).isEqualTo(game.failure().isEmpty());
        }
    }

    @Test
    void aGameWithChanceOfItsOwnGoesNoFurtherAfterItDiffersAndCanReturnToWhereItWas() throws IOException {
        install(GAMES.jar());
        try (Host host = user.host();
                Timeline timeline = begun(host.load(install(host, "Dice")))) {
            timeline.await(STEPS);
            timeline.goLive();
            RunStatus end = timeline.status();

            assertThat(timeline.await(STEPS - 100)).isEqualTo(Timeline.State.DIVERGED);
            assertThat(timeline.firstDifference()).hasValue(SPRUNG);
            assertThat(timeline.await(STEPS - 50)).isEqualTo(Timeline.State.DIVERGED);

            assertThat(timeline.await(STEPS)).isEqualTo(Timeline.State.READY);
            assertThat(timeline.status()).isEqualTo(end);
            assertThat(timeline.await(STEPS + 10)).isEqualTo(Timeline.State.READY);
            assertThat(((InProcessLauncher) host.launcher()).openChannels()).isOne();
        }
    }

    @Test
    void aLongRunKeepsALimitedNumberOfSnapshotsAndSeekingBackReplaysLittle() throws IOException {
        install(new Puppets()
                .add(
                        "Large",
                        "int[] cells = new int[20_000]; public void addTicks(long micros) { cells[steps++ % 99]++;"
                                + " for (long t = System.nanoTime(); System.nanoTime() - t < 50_000; ) {} }")
                .jar());
        try (Host host = user.host();
                Timeline timeline = host.load(install(host, "Large"))) {
            timeline.begin(RunStart.fresh(1), new InputLog());
            timeline.await(20_000);
            long[] replayed = {0};
            timeline.listen(progress -> replayed[0] += progress.hashes().size());

            assertThat(timeline.await(19_900)).isEqualTo(Timeline.State.READY);
            assertThat(timeline.await(10_000)).isEqualTo(Timeline.State.READY);
            assertThat(replayed[0]).isLessThan(10_000);
        }
    }
}
