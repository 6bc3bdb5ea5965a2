package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Action;
import arcade.api.Color;
import arcade.api.Event;
import arcade.api.Key;
import arcade.core.fixtures.Await;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import arcade.core.fixtures.Puppets;
import arcade.core.host.Host;
import arcade.core.run.Timeline;
import arcade.core.store.RunRecord;
import arcade.runtime.render.Rasteriser;
import arcade.runtime.step.InputScript;
import arcade.runtime.step.RunStart;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Games that fail in every way there is, at a real cabinet. The cases run side by side, as many only wait. */
class GameFaultsIT extends UserTest {
    /** A game, what the cabinet must say of it, and whether that includes its line of source. */
    private record Case(String name, String source, String words, boolean placed) {}

    private static final String THROW = "throw new IllegalStateException(\"ouch\");";
    private static final String THREW = "threw IllegalStateException: ouch";
    private static final String HUNG = "hung for over 2 s, the limit for a step";
    private static final String FULL = "the limit is 64 MB, the setting game_heap_mb";

    private static final List<Case> IN_PLAY = List.of(
            new Case("Thrower", Puppets.trap(THROW), THREW, true),
            new Case("Looper", Puppets.trap("while (true) {}"), HUNG, true),
            new Case(
                    "Deadlock",
                    Puppets.trap("synchronized (HOARD) { thread(() -> { synchronized (HOARD) {} }).join(); }"),
                    "hung, waiting for over 2 s",
                    true),
            new Case("Diver", Puppets.trap("trap();"), "overflowed the stack", true),
            new Case("Hoarder", Puppets.trap("while (true) HOARD.add(new byte[1000]);"), FULL, true),
            new Case("Exiter", Puppets.trap("System.exit(0);"), "called System.exit", true),
            new Case("Halter", Puppets.trap("Runtime.getRuntime().halt(7);"), "ended its process with status 7", false),
            new Case(
                    "Million",
                    Puppets.picture("copies(1_000_000, Rect.of(0, 0, 1, 1, Color.RED))"),
                    "the limit of 100,000 drawables",
                    false));

    private static final List<Case> HEADLESS = List.of(
            new Case("InInit", "public void init(GameContext c) { " + THROW + " }", THREW, true),
            new Case("InResources", "public List<Resource> getResources() { " + THROW + " }", THREW, true),
            new Case(
                    "InRestart",
                    "public void restart() { while (true) sneak(() -> Thread.sleep(50)); }",
                    "hung, waiting for over 2 s",
                    true),
            new Case("InTicks", "public void addTicks(long micros) { " + THROW + " }", THREW, true),
            new Case("InDrawables", "public List<Drawable> getDrawables() { " + THROW + " }", THREW, true),
            new Case(
                    "InSounds",
                    "public List<Sound> getSounds() { System.exit(1); return null; }",
                    "called System.exit",
                    true),
            new Case("InScore", "public long getScore() { return getScore(); }", "overflowed the stack", true),
            new Case("InOver", "public boolean isOver() { " + THROW + " }", THREW, true),
            new Case(
                    "InStatic",
                    "static class Late { static int x = 1 / Integer.parseInt(\"0\"); } "
                            + Puppets.trap("score += Late.x;"),
                    "threw ArithmeticException",
                    true),
            new Case(
                    "Counting",
                    Puppets.trap(
                            "for (int i = 0; i < 2e9; i++) for (int j = 0; j < 2_000_000_000; j++) for (int k = 0; k < 2_000_000_000; k++) score = score * 31 + k;"),
                    HUNG,
                    true),
            new Case("Crumbs", Puppets.trap("while (true) HOARD.add(null);"), FULL, true),
            new Case("LateExit", Puppets.trap("thread(() -> System.exit(3)).join();"), "called System.exit", true),
            new Case(
                    "Hooked",
                    Puppets.trap(
                            "Runtime.getRuntime().addShutdownHook(new Thread(() -> { while (true) {} })); System.exit(0);"),
                    "called System.exit",
                    true),
            new Case(
                    "Crasher",
                    Puppets.trap(
                            "var field = Class.forName(\"sun.misc.Unsafe\").getDeclaredField(\"theUnsafe\"); field.setAccessible(true);"
                                    + " field.getType().getMethod(\"putAddress\", long.class, long.class).invoke(field.get(null), 0L, 0L);"),
                    "ended its process with status 1",
                    false),
            new Case(
                    "Mute",
                    Puppets.trap("throw new RuntimeException() { public String getMessage() { return toString(); } };"),
                    "threw",
                    true),
            new Case("NoPicture", Puppets.picture("null"), "getDrawables() returned null", false),
            new Case(
                    "NoSound",
                    "public List<Sound> getSounds() { return Arrays.asList((Sound) null); }",
                    "getSounds() returned a list with null in it",
                    false),
            new Case(
                    "NoResources",
                    "public List<Resource> getResources() { return null; }",
                    "getResources() returned null",
                    false),
            new Case(
                    "Loud",
                    "public List<Sound> getSounds() { return Collections.nCopies(257, Sound.stopAll()); }",
                    "the limit of 256",
                    false),
            new Case(
                    "Giant",
                    Puppets.picture("copies(500, Rect.of(-9, -9, Integer.MAX_VALUE, Integer.MAX_VALUE, Color.RED))"),
                    "the limit of 100 million pixels",
                    false),
            new Case(
                    "Deep",
                    "List<Drawable> picture() { Drawable d = Group.of(); for (int i = 0; i < 100_000; i++) d = Group.of(d); return List.of(d); }",
                    "deeper than the limit of 32",
                    false),
            new Case(
                    "Atlas",
                    Puppets.picture(
                            "copies(1000, TileMap.of(9999, 0, 1024, List.of(Sprite.of(\"a\", 0, 0)), new int[1 << 20]))"),
                    "the limit of 8 million tile cells",
                    false),
            new Case(
                    "Miser",
                    Puppets.trap("context.storage().put(\"k\", \"x\".repeat(1 << 20));"),
                    "storage is limited to 1 MB",
                    true));

    private final Puppets puppets = new Puppets();
    private Host host;

    @BeforeEach
    void useProcesses() {
        user.useProcesses();
    }

    @AfterEach
    void closeHost() {
        if (host != null) {
            host.close();
        }
    }

    private void install(List<Case> cases) throws IOException {
        cases.forEach(each -> puppets.add(each.name(), each.source()));
        install(puppets.jar());
    }

    /** Starts the checks, a few at a time, and returns a test that waits for each. */
    private static Stream<DynamicTest> sideBySide(List<Case> cases, Consumer<Case> check) {
        ExecutorService pool = Executors.newFixedThreadPool(3);
        List<DynamicTest> tests = new ArrayList<>();
        for (Case each : cases) {
            Future<?> result = pool.submit(() -> check.accept(each));
            tests.add(DynamicTest.dynamicTest(each.name(), result::get));
        }
        pool.shutdown();
        return tests.stream();
    }

    private static String words(String screen) {
        return screen.replaceAll("\\s+", " ");
    }

    @TestFactory
    Stream<DynamicTest> aFaultInPlayIsShownOverTheMenuKeepsTheScoreAndLeavesAReplayOfItself() throws IOException {
        install(IN_PLAY);
        user.writeSettings("game_heap_mb = 64\n");
        return sideBySide(IN_PLAY, fault -> {
            String id = Puppets.id(fault.name());
            String place = fault.placed() ? puppets.place(fault.name()) : "";
            try (Player player = user.player().play(id)) {
                player.tap(Key.SPACE, Key.SPACE).await("POINTS 2");
                player.tap(Key.X).await("(?s)TILT!.*Your score of 2 is kept.*a replay");
                assertThat(words(player.screen())).contains(fault.name() + " ", fault.words(), place, "BEST SCORES");
                assertThat(player.tap(Key.ESCAPE).screen()).contains("PLAY").doesNotContain("TILT!");
            }
            assertThat(user.stored(id))
                    .singleElement()
                    .extracting(RunRecord::score, RunRecord::state)
                    .containsExactly(
                            2L, fault.words().startsWith("hung") ? RunRecord.State.OPEN : RunRecord.State.FAULT);
            Path replay = user.files("faults").stream()
                    .filter(file -> file.getFileName().toString().startsWith(id))
                    .findAny()
                    .orElseThrow();
            Tool.Result again = user.run("replay", replay, "--verify");
            assertThat(again.err()).contains(fault.name(), fault.words(), place, "with a score of 2");
            assertThat(again.status()).isOne();
        });
    }

    @TestFactory
    Stream<DynamicTest> everyMethodAndEveryLimitHasItsOwnWords() throws IOException {
        install(HEADLESS);
        user.writeSettings("game_heap_mb = 64\n");
        host = user.host();
        return sideBySide(HEADLESS, fault -> {
            try (Timeline run = host.load(host.catalog().listing().game(Puppets.id(fault.name())))) {
                run.begin(RunStart.fresh(0), InputScript.parse("5 down B"));
                run.await(10);
                assertThat(run.fault())
                        .hasMessageContainingAll(fault.words(), fault.placed() ? puppets.place(fault.name()) : "");
            }
        });
    }

    @Test
    void aGameThatIsKilledIsReportedWithItsStatus() throws IOException {
        String kill = "new ProcessBuilder(\"sh\", \"-c\", \"kill -9 $PPID\").start().waitFor();";
        user.trust(install(puppets.add("Killed", "public void restart() { sneak(() -> { " + kill + " }); }")
                .jar()));

        assertThat(user.run("run", "killed", "--frames", 1).err()).contains("crashed or was killed (status 137)");
    }

    @Test
    void runExitsWithTheFactsOfTheErrorScreenAndCanRecordTheFault() throws IOException {
        install(IN_PLAY.subList(0, 1));
        Path input = Files.writeString(folder.resolve("input.txt"), "3 down A\n5 down A\n500 down B\n");
        Path replay = folder.resolve("fault.replay");

        Tool.Result run = user.run("run", "thrower", "--frames", 900, "--input", input, "--record", replay, "--json");

        assertThat(run.status()).isOne();
        assertThat(run.out()).isEmpty();
        assertThat(run.err())
                .startsWith("arcade: Thrower (thrower) " + THREW + " at Puppet$Thrower.trap" + puppets.place("Thrower")
                        + ", in frame 500, with a score of 2\n")
                .contains("\tat Puppet.handleEvent")
                .doesNotContain("arcade.runtime");
        assertThat(user.run("replay", replay, "--verify")).isEqualTo(run);
    }

    @Test
    void aFaultAmongStepsThatAreMadeUpLosesNoScoreAndItsReplayIsOneOfTheLatestFifty() throws IOException {
        install(puppets.add(
                        "Late",
                        "public void addTicks(long micros) { if (sprung && ++score == 4) Runtime.getRuntime().halt(7); }")
                .jar());
        Path faults = Files.createDirectories(user.home.resolve("faults"));
        for (int i = 0; i < 50; i++) {
            Files.createFile(faults.resolve("old-20260101-1200" + (10 + i) + ".replay"));
        }
        Path own = Files.setLastModifiedTime(
                Files.createFile(faults.resolve("for the author.replay")), FileTime.fromMillis(0));
        try (Player player = user.player().play("late")) {
            player.frame(5, Event.key(Key.X, Action.PRESS)).await("(?s)Your score of 3 is kept.*a replay");
        }
        assertThat(user.files("faults")).hasSize(51).contains(own);
    }

    @Test
    void theCabinetAnswersWhileAGameIsStuckInLoading() throws IOException {
        install(puppets.add("Stuck", "public void init(GameContext c) { sneak(() -> Thread.sleep(999_999)); }")
                .jar());
        try (Player player = user.player().load("stuck")) {
            player.runUntil("Esc cancels");
            assertThat(player.tap(Key.ESCAPE).screen()).contains("BEST SCORES").doesNotContain("TILT!");
        }
    }

    @Test
    void oddButHarmlessGamesPlayOn() throws IOException {
        String absurd =
                "List.of(Text.of(\"SPRUNG POINTS \" + score, 0, 0, Color.WHITE), Line.of(MIN, MIN, MAX, MAX, Color.RED),"
                        + " Circle.of(MIN / 2, MIN / 2, MAX, Color.RED), Polygon.of(Color.RED, MIN, MAX, MAX, MIN, 0, MAX),"
                        + " Group.of(Rect.of(MAX, MAX, MAX, MAX, Color.RED), Text.of(\"far\", MIN, MAX, Color.RED)).withOffset(MAX, MIN))";
        install(puppets.add(
                        "Odd",
                        "static final int MIN = Integer.MIN_VALUE, MAX = Integer.MAX_VALUE; " + Puppets.picture(absurd)
                                + Puppets.trap(
                                        "score += 10 + System.in.read() + new java.io.FileInputStream(java.io.FileDescriptor.in).read();"
                                                + " thread(() -> { " + THROW
                                                + " }).join(); thread(() -> Thread.sleep(999_999)); Thread.currentThread().interrupt();"))
                .jar());
        try (Player player = user.player().play("odd")) {
            player.tap(Key.X).await("SPRUNG POINTS 8");
            assertThat(Rasteriser.draw(player.scene()).argb()).contains(Color.RED.argb());
            player.tap(Key.SPACE).await("SPRUNG POINTS 9");
        }
    }

    @Test
    void aFloodOfOutputIsCutAtItsLimitAndKeptFromTheTerminal() throws IOException {
        install(puppets.add(
                        "Chatty",
                        "public void addTicks(long micros) { System.out.println(\"\\033[2J\" + \"x\".repeat(500_000)); }")
                .jar());

        Tool.Result run = user.run("run", "chatty", "--frames", 100, "--json");

        assertThat(run.json().get("frames").asInt()).isEqualTo(100);
        assertThat(run.err().length()).isBetween(1_000_000, 1 << 20);
        assertThat(run.err().replace("x", "")).contains("its limit of 1 MB").doesNotContain("\033");
    }

    @Test
    void theTimeThatLargeAssetsTakeToReachABusyCabinetIsNotTheGames() throws IOException {
        install(puppets.add(
                        "Big", "public List<Resource> getResources() { return List.of(Resource.sprite(\"big.png\")); }")
                .jar()
                .with("big.png", picture(4096)));
        host = user.host();
        try (Timeline run = host.load(host.catalog().listing().game("big"))) {
            // This is how the menu loads ahead: a look in each frame.
            Await.until(
                    "the picture",
                    () -> {
                        run.poll(0);
                        return run.state();
                    },
                    state -> state != Timeline.State.SEEKING,
                    Duration.ofMillis(16));
            assertThat(run.fault()).isNull();
            assertThat(run.scene().assets().picture("big.png").frameWidth()).isEqualTo(4096);
        }
    }

    @Test
    void aGameThatSendsMoreThanTheCabinetsHeapHoldsIsAFaultLikeAnother() throws IOException {
        install(puppets.add(
                        "Big",
                        Puppets.picture("List.of(Sprite.of(\"big.png\", 0, 0))")
                                + " public void restart() { sprung = true; }")
                .jar()
                .with("big.png", picture(4096)));
        user.environment.put("JAVA_TOOL_OPTIONS", "-Xmx48m");

        Tool.Result run = user.run("run", "big", "--frames", 1, "--screenshot", folder.resolve("big.png"));

        assertThat(run.err()).contains("arcade: Big (big) sent more than fits in the cabinet's own memory");
        assertThat(run.status()).isOne();
    }

    @Test
    void oneArrayMayTakeMostOfAGamesHeap() throws IOException {
        install(puppets.add("Roomy", "public void restart() { HOARD.add(new byte[48 << 20]); }")
                .jar());
        Files.writeString(user.home.resolve("settings.toml"), "game_heap_mb = 64\n");

        Tool.Result run = user.run("run", "roomy", "--frames", 1);

        assertThat(run.status()).as(run.err()).isZero();
    }

    private static byte[] picture(int side) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(side, side, BufferedImage.TYPE_BYTE_BINARY), "png", png);
        return png.toByteArray();
    }

    @Test
    void aRunThatWasStoppedAsHungCanBeContinued() throws IOException {
        install(PluginJar.counter("over = true", "while (score > 0) {}"));
        try (Player player = user.player().play("counter")) {
            player.tap(Key.SPACE).await("POINTS 1");
            player.tap(Key.X).await("(?s)hung.*is kept");
            player.tap(Key.ESCAPE).await("►CONTINUE");
            player.tap(Key.ENTER).await("(?s)POINTS 1.*PAUSED");
            player.tap(Key.SPACE).await("POINTS 2");
        }
    }
}
