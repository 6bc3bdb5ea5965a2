package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Key;
import arcade.api.SoundReader;
import arcade.core.fixtures.Await;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import arcade.core.host.Host;
import arcade.core.run.Timeline;
import arcade.runtime.assets.Clip;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.RunStart;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Twelve seconds of Ogg Vorbis, which the game's process decodes as they are needed. */
class LongMusicIT extends UserTest {
    private static final int SAMPLES = 12 * 48_000 * 2;

    @BeforeEach
    void installTheGame() throws IOException {
        Path music = Arcade.CHECKOUT.resolve("arcade-runtime/src/test/resources/arcade/runtime/assets/music.ogg");
        install(PluginJar.of("Band", """
                public class Band implements Plugin, GameModule {
                    int steps;
                    boolean over;
                    public Header getHeader() { return Header.game(MAGIC, "band", "Band"); }
                    public ArcadeModule getModule() { return new Band(); }
                    public void restart() { steps = 0; over = false; }
                    public void handleEvent(Event event) { over |= event.pressed(Key.Q); }
                    public void addTicks(long micros) { steps++; }
                    public boolean isOver() { return over; }
                    public List<Drawable> getDrawables() { return List.of(Text.of("BAND", 0, 0, Color.RED)); }
                    public List<Sound> getSounds() { return steps == 1 ? List.of(Sound.loop("music.ogg")) : List.of(); }
                }
                """).with("music.ogg", Files.readAllBytes(music)));
    }

    @Test
    void aGameThatDiesWhileItsMusicIsDecodedHasAFaultAndIsNotReplayed() throws IOException {
        requireConfinedSystem();
        user.useProcesses();
        try (Host host = user.host();
                Timeline timeline = host.load(host.catalog().find(all -> all.game("band")))) {
            timeline.begin(RunStart.fresh(1), new InputLog());
            timeline.goLive();
            timeline.await(5);
            String home = user.home.toString();
            ProcessHandle.current()
                    .descendants()
                    .filter(process -> process.info().command().orElse("").endsWith("java"))
                    .filter(process -> process.info().commandLine().orElse("").contains(home))
                    .forEach(ProcessHandle::destroyForcibly);
            Clip.Reader reader = timeline.scene().assets().clip("music.ogg").open();
            reader.seek(SAMPLES / 4);
            assertThat(reader.available()).isZero();

            timeline.awaitSound();
            assertThat(timeline.state()).isEqualTo(Timeline.State.FAULTED);
            assertThat(timeline.snapshotFailure()).isEmpty();
        }
    }

    @Test
    void aRecordingLoopsWithoutAGapAndADisplayGetsTheSameEvenAfterGameOver() throws IOException {
        Path wav = folder.resolve("band.wav");
        user.json("run", "band", "--frames", 24 * 60, "--audio", wav);
        ShortBuffer recorded = ByteBuffer.wrap(Files.readAllBytes(wav), 44, 4 * SAMPLES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();

        ShortBuffer read = ShortBuffer.allocate(SAMPLES);
        user.useProcesses();
        try (Player player = user.player().play("band").tap(Key.SPACE).pass(5)) {
            player.tap(Key.Q).await("GAME OVER");
            SoundReader music = player.session.audio.open("music.ogg").orElseThrow();
            short[] samples = new short[100_000];
            Await.until("all of the music", () -> {
                read.put(samples, 0, music.read(samples));
                player.frame(1);
                return !read.hasRemaining();
            });
        }

        assertThat(recorded.slice(0, SAMPLES).mismatch(read.flip())).isEqualTo(-1);
        assertThat(recorded.slice(SAMPLES, SAMPLES).mismatch(read)).isEqualTo(-1);
        assertThat(read.slice(SAMPLES - 1000, 1000)).isNotEqualTo(ShortBuffer.allocate(1000));
    }
}
