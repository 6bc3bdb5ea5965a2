package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arcade.core.author.Starter;
import arcade.core.author.check.JarCheck;
import arcade.core.author.check.Report;
import arcade.core.base.Installation;
import arcade.core.fixtures.Await;
import arcade.core.fixtures.PluginJar;
import arcade.core.host.Host;
import arcade.runtime.plugin.PluginLoader;
import arcade.testing.GameTester;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassWriter;

/** Shows each check failing on a plugin that has its fault, and the other checks passing beside it. */
@Isolated("it times steps")
class CheckIT extends UserTest {
    private static final String STEP = "steps++;";

    private String printed;

    /** Checks a JAR, and returns the topics that failed. */
    private List<String> failures(PluginJar jar) throws Exception {
        user.useProcesses();
        List<String> lines = new ArrayList<>();
        Report report = new Report(lines::add);
        try (Host host = user.host()) {
            JarCheck.run(jar.writeTo(folder.resolve("plugin.jar")), host, report);
        }
        printed = String.join("\n", lines);
        List<String> failed = lines.stream()
                .filter(line -> line.startsWith("  FAIL"))
                .map(line -> line.substring(8, 20).strip())
                .distinct()
                .toList();
        assertThat(report.isFit()).isEqualTo(failed.isEmpty());
        return failed;
    }

    @Test
    void aSoundGameIsFitAndLearnsWhichTerminalItAndItsSmallFontNeed() throws Exception {
        assertThat(failures(PluginJar.counter(
                        "\"Counter\")", "\"Counter\").withScreen(320, 240)",
                        "16, Color.WHITE)", "16, Color.WHITE).withSmallFont()")))
                .isEmpty();
        assertThat(printed).containsPattern("note +terminal +It needs 40x15 cells, .* can overlap below 80x30");
    }

    @Test
    void aWrongMagicNumberExitsWithOne() throws IOException {
        Tool.Result result = user.run("check", PluginJar.counter("(MAGIC", "(7").writeTo(folder.resolve("odd.jar")));

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).contains("magic number 0x7", "odd.jar is not fit to ship: 1 fault.");
    }

    @Test
    void aJarWithoutAServicesFileIsToldSo() throws Exception {
        PluginJar jar = PluginJar.counter();
        jar.entries.remove(PluginJar.SERVICES);

        assertThat(failures(jar)).containsExactly("header");
        assertThat(printed).contains("it has no " + PluginJar.SERVICES);
    }

    @Test
    void missingBrokenAndMiscasedAssetsAreNamedEvenIfPlayNeverReachesThem() throws Exception {
        PluginJar jar = PluginJar.counter(
                        "Rect.of(steps % 600, 352, 16, 16, Color.GREEN)",
                        "Sprite.of(steps < 0 ? \"art/boss.png\" : \"gone.png\", 0, 0)",
                        "\"Counter\")",
                        "\"Counter\").withScreen(800, 600).withDemo(\"demo.txt\", 0)")
                .with("ending.wav", "no sound at all")
                .with(
                        "art/Boss.png",
                        Starter.class.getResourceAsStream("starter/saucer.png").readAllBytes());

        assertThat(failures(jar)).containsExactly("demo", "assets");
        assertThat(printed)
                .contains("gone.png: there is no such file", "sound ending.wav", "but there is art/Boss.png")
                .contains("demo.txt is not in the JAR")
                .containsPattern("note +terminal .*80x24.*100x38");
    }

    @Test
    void anExceptionUnderRandomInputComesWithItsLineAndAWayToRepeatIt() throws Exception {
        assertThat(failures(PluginJar.counter(STEP, STEP + "if (score == 3) luck /= 0 * luck;")))
                .containsExactly("input");
        Matcher recipe = Pattern.compile("of\\(plugin, (\\d+)\\).playRandomly\\((\\d+), (\\d+)\\)")
                .matcher(printed);
        assertThat(printed).contains("threw ArithmeticException", "Counter.addTicks(Counter.java:");
        assertThat(recipe.find()).isTrue();
        try (PluginLoader loader = PluginLoader.forGame(folder.resolve("plugin.jar"))) {
            GameTester game = GameTester.of(loader.plugin("Counter"), Long.parseLong(recipe.group(1)));
            assertThatThrownBy(
                            () -> game.playRandomly(Long.parseLong(recipe.group(2)), Integer.parseInt(recipe.group(3))))
                    .isInstanceOf(ArithmeticException.class);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"System.nanoTime()", "Button.A.hashCode()"})
    void whatDiffersBetweenTwoJvmsIsFound(String chance) throws Exception {
        assertThat(failures(PluginJar.counter("context.random().nextInt(1000)", "(int) (" + chance + ")")))
                .endsWith("replay");
        assertThat(printed).contains("differ at frame 0");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 4})
    void everyModeIsPlayedByItsLeastAndMostPlayers(int players) throws Exception {
        String handler = "handleEvent(Event event) {";
        String fault = "if (context.players() == N && event.pressed(Button.A, N)) throw new ArithmeticException();";
        assertThat(failures(PluginJar.counter(
                        "\"Counter\")",
                        "\"Counter\")" + Editor.MODES,
                        handler,
                        handler + fault.replace("N", "" + players))))
                .containsExactly("input");
        Matcher recipe = Pattern.compile(
                        "restart\\((\\d+), \"party\", " + players + "\\).playRandomly\\(\\1, (\\d+)\\)")
                .matcher(printed);
        assertThat(recipe.find()).as(printed).isTrue();
        try (PluginLoader loader = PluginLoader.forGame(folder.resolve("plugin.jar"))) {
            long seed = Long.parseLong(recipe.group(1));
            GameTester game = GameTester.of(loader.plugin("Counter")).restart(seed, "party", players);
            assertThatThrownBy(() -> game.playRandomly(seed, Integer.parseInt(recipe.group(2))))
                    .isInstanceOf(ArithmeticException.class);
        }
    }

    @Test
    void aDifferenceAfterTheFirstMinuteIsFound() throws Exception {
        assertThat(failures(PluginJar.counter(
                        "= 1200;", "= 7000;",
                        "over = true;", "score++;",
                        "context.random().nextInt(1000)", "steps == 6000 ? Button.A.hashCode() : 0")))
                .containsExactly("replay");
        assertThat(printed).contains("differ at frame 5999 of run 1");
    }

    @Test
    void callsThatBreakReplaysAreNamedWithTheirLinesThoughPlayNeverReachesThem() throws Exception {
        PluginJar jar = PluginJar.counter("= 1200;", "= 3;", STEP, STEP + """
                if (steps < 0) Collections.shuffle(new ArrayList<>());
                if (steps < 0) new Object() { public String toString() { return "" + java.time.LocalDate.now(); } };
                java.util.function.LongSupplier clock = System::nanoTime;
                Collections.shuffle(new ArrayList<>(), new Random(1)); new Date(0); }
                public static void main(String[] unused) { Math.random(); } void rest() {
                """);

        assertThat(failures(jar)).containsExactly("calls");
        assertThat(printed)
                .contains("Counter.java:37 uses Collections.shuffle()", "Randoms.shuffle")
                .contains("Counter.java:38 uses LocalDate.now()", "Counter.java:39 uses System.nanoTime()")
                .doesNotContain("Counter.java:40", "Math.random");
    }

    @ParameterizedTest
    @ValueSource(strings = {"KeyEvent", "TextEvent"})
    void aFaultOnAKeyOrOnTextIsFound(String type) throws Exception {
        String handler = "handleEvent(Event event) {";
        assertThat(failures(
                        PluginJar.counter(handler, handler + "if (event instanceof " + type + ") throw new Error();")))
                .containsExactly("input");
    }

    @Test
    void aMissingClassFailsInTheAuthorsCodeAndIsNotedInALibrarys() throws Exception {
        String source = PluginJar.source("Counter")
                .replace("= 1200;", "= 3;")
                .replace(STEP, STEP + "if (steps < 0) new org.objectweb.asm.ClassWriter(0).toByteArray();");
        PluginJar jar = PluginJar.of("Counter", source, List.of(Installation.jarOf(ClassWriter.class)));

        jar.entries.remove("org/objectweb/asm/ByteVector.class");
        assertThat(failures(jar)).isEmpty();
        assertThat(printed)
                .containsPattern("note +contents +Counter.java:37 may reach .* uses org.objectweb.asm.ByteVector");

        jar.entries.remove("org/objectweb/asm/ClassWriter.class");
        assertThat(failures(jar)).containsExactly("contents");
        assertThat(printed).contains("Counter.java:37 uses org.objectweb.asm.ClassWriter, which is not in the JAR");
    }

    @Test
    void aFieldThatRestartForgetsIsFound() throws Exception {
        assertThat(failures(PluginJar.counter("score = 0;", ""))).containsExactly("restart");
    }

    @Test
    void slowStepsAreFound() throws Exception {
        String slow = "if (naps++ < 20) try { Thread.sleep(20); } catch (InterruptedException e) {}";
        assertThat(failures(PluginJar.counter(STEP, STEP + slow, "= 1200;", "= 3; static int naps;")))
                .containsExactly("step time");
    }

    private static PluginJar display(String members) {
        return PluginJar.of("Pane", """
                public class Pane implements Plugin {
                    static class Plain implements DisplayModule {
                        public List<Event> pullEvents() { return List.of(); }
                        public void present(Frame frame) { frame.pixels(); }
                    }
                    static int opened;
                    public Header getHeader() { return Header.display(MAGIC, "pane", "Pane"); }
                    public DisplayModule getModule() { return new Plain() { MEMBERS }; }
                }
                """.replace("MEMBERS", members));
    }

    @Test
    void aDisplayThatCannotTakeOneDrawableIsToldWhich() throws Exception {
        assertThat(failures(display("""
                public void present(Frame frame) {
                    for (Drawable each : frame.drawables()) if (each instanceof Polygon) throw new Error("corners");
                }
                """))).containsExactly("drawables");
        assertThat(printed).containsOnlyOnce("FAIL").contains("corners", "given a Polygon");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "public void init(DisplayContext c) { if (opened++ > 0) throw new Error(); } | when it is opened again",
                "public List<Event> pullEvents() { return null; } | returned null",
                "public void close() { System.exit(0); } | ended the process in close()"
            })
    void aDisplayThatBreaksItsLifeCycleIsToldWhere(String member, String words) throws Exception {
        assertThat(failures(display(member))).containsExactly("life cycle");
        assertThat(printed).contains(words);
    }

    @Test
    void aDisplayCanOpenASwingWindowUnderCheckAndInPlay() throws Exception {
        Path jar = install(display("""
                javax.swing.JFrame frame;
                public void init(DisplayContext c) { frame = new javax.swing.JFrame("Arcade in Swing"); frame.setVisible(true); }
                public void close() { frame.dispose(); }
                """));
        try (Xvfb screen = new Xvfb(user)) {
            assertThat(Tool.output(user.command("check", jar))).contains("is fit to ship");
            Process cabinet = user.command("play", "--display", "pane").start();
            try {
                Await.until("the window", screen::window, Optional::isPresent);
            } finally {
                cabinet.destroy();
                cabinet.waitFor();
            }
        }
    }

    @Test
    void theBundledDisplaysAreFitToShip() {
        user.environment.put("SDL_VIDEO_DRIVER", "dummy");
        assertThat(Tool.output(user.command("check", Arcade.STAGED.resolve("lib/display-sdl.jar"))))
                .contains("is fit to ship");
        try (Tmux terminal = new Tmux(user)) {
            String modes = terminal.modes();
            terminal.start("check '" + Arcade.STAGED.resolve("lib/display-terminal.jar") + "'")
                    .await("EXIT \\d");
            assertThat(terminal.screen()).contains("is fit to ship", "EXIT 0");
            assertThat(terminal.modes()).isEqualTo(modes);
        }
    }
}
