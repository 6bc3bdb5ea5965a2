package arcade.core.local;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.core.base.Clock;
import arcade.core.base.Home;
import arcade.core.fixtures.InProcessTest;
import arcade.core.fixtures.PluginJar;
import arcade.core.host.Host;
import arcade.core.run.InputQueue;
import arcade.core.session.Session;
import arcade.core.settings.SettingsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The real loop and clock, on a display that the test scripts through the game's screen. */
class FrameLoopTest extends InProcessTest {
    /** Plays until the screen shows 60 steps, and prints each frame's step and sounds into a file. */
    private static final String SLOW_DISPLAY = """
            public class Slow implements Plugin, DisplayModule {
                java.nio.file.Path log;
                int step;
                public Header getHeader() { return Header.display(MAGIC, "slow", "Slow"); }
                public DisplayModule getModule() { return new Slow(); }
                public void init(DisplayContext context) { log = context.cacheFolder().resolve("log"); }
                public List<Event> pullEvents() { return step >= 60 ? List.of(Event.close()) : List.of(); }
                public void present(Frame frame) {
                    for (Drawable each : frame.drawables())
                        if (each instanceof Text text && text.text().startsWith("STEP")) step = Integer.parseInt(text.text().split(" ")[1]);
                    try {
                        java.nio.file.Files.writeString(log, step + " " + frame.sounds().size() + "\\n",
                                java.nio.file.StandardOpenOption.CREATE, java.nio.file.StandardOpenOption.APPEND);
                        Thread.sleep(step == 0 ? 0 : 200);
                    } catch (Exception e) {
                        throw new IllegalStateException(e);
                    }
                }
            }
            """;

    @Test
    void theGameGoesOnWhileTheDisplayIsBusyAndNoSoundIsLost() throws IOException {
        List<String> log = play(SLOW_DISPLAY);

        int sounds = 0;
        int last = 0;
        int longestLeap = 0;
        for (String line : log) {
            int step = Integer.parseInt(line.split(" ", -1)[0]);
            sounds += Integer.parseInt(line.split(" ", -1)[1]);
            assertThat(sounds).as("a sound for each step").isEqualTo(step);
            longestLeap = Math.max(longestLeap, step - last);
            last = step;
        }
        assertThat(longestLeap).isGreaterThan(InputQueue.MAX_CATCH_UP);
    }

    @Test
    void theGamePausesWhileTheDisplayIsStuckPullingEvents() throws IOException {
        List<String> log = play(SLOW_DISPLAY
                .replace("step == 0 ? 0 : 200", "0")
                .replace("int step;", "int step; boolean dragged;")
                .replace("return step >= 60 ? List.of(Event.close()) : List.of();", """
                        if (dragged) return List.of(Event.close());
                        dragged = step > 0;
                        try { Thread.sleep(dragged ? 2000 : 0); } catch (InterruptedException e) {}
                        return List.of();
                        """));

        // Each step makes a sound, and the last frame holds those of the steps taken during the pull.
        assertThat(Integer.parseInt(log.get(log.size() - 1).split(" ", -1)[1])).isLessThan(40);
    }

    private List<String> play(String display) throws IOException {
        install(PluginJar.counter("steps == 1 ?", "true ?"));
        user.trust(PluginJar.of("Slow", display).writeTo(user.lib().resolve("slow.jar")));
        Home home = Home.under(user.home);
        Host host = new Host(
                home, SettingsFile.open(home.settingsFile()), List.of(user.lib()), user.launcher(64), Clock.SYSTEM);

        LocalCabinet.run(
                host,
                null,
                Session.Options.OWNER,
                session -> session.play(host.catalog().listing().game("counter")));
        return Files.readAllLines(home.natives("display-slow").resolve("log"));
    }
}
