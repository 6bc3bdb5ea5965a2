package arcade.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Event;
import arcade.api.GameContext;
import arcade.api.GameModule;
import arcade.api.Group;
import arcade.api.Header;
import arcade.api.Plugin;
import arcade.api.Resource;
import arcade.api.Sound;
import arcade.api.Storage;
import arcade.api.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameTesterTest {
    /** Writes down every call that it gets. */
    private static final class Diary implements Plugin, GameModule {
        final List<String> calls = new ArrayList<>();
        GameContext context;
        long micros;
        long score;

        private <T> T note(String call, T result) {
            calls.add(call);
            return result;
        }

        @Override
        public Header getHeader() {
            return Header.game(MAGIC, "diary", "Diary").withScreen(32, 16);
        }

        @Override
        public GameModule getModule() {
            return this;
        }

        @Override
        public void init(GameContext given) {
            context = note("init", given);
        }

        @Override
        public List<Resource> getResources() {
            return note("resources", List.of());
        }

        @Override
        public void restart() {
            score = note("restart", 0);
        }

        @Override
        public void handleEvent(Event event) {
            score += note(event + " held " + context.isHeld(Button.A), event.pressed(Button.A) ? 1 : 0);
        }

        @Override
        public void addTicks(long elapsed) {
            micros += note("ticks " + elapsed, elapsed);
        }

        @Override
        public List<Drawable> getDrawables() {
            return note("drawables", List.of(Group.of(Text.of("" + score, 0, 0, Color.WHITE))));
        }

        @Override
        public List<Sound> getSounds() {
            return note("sounds", List.of());
        }

        @Override
        public long getScore() {
            return note("score", score);
        }

        @Override
        public boolean isOver() {
            return note("over", score == 3);
        }
    }

    private final Diary diary = new Diary();
    private final GameTester game = GameTester.of(diary, 42);

    @Test
    void theCallsComeInTheContractsOrder() {
        game.tap(Button.A);
        assertThat(diary.calls)
                .containsExactly(
                        "init",
                        "resources",
                        "restart",
                        "PRESS A 1 held true",
                        "ticks 16666",
                        "drawables",
                        "sounds",
                        "score",
                        "over");
    }

    @Test
    void everySixtyStepsAddUpToExactlyASecond() {
        game.step(7);
        long before = diary.micros;
        game.step(60);
        assertThat(diary.micros - before).isEqualTo(1_000_000);
        assertThat(diary.calls).filteredOn(call -> call.startsWith("ticks")).containsOnly("ticks 16666", "ticks 16667");
    }

    @Test
    void aNewRunHasTheSameGeneratorReseededAndNothingHeld() {
        var random = diary.context.random();
        long first = random.nextLong();
        game.press(Button.A).step().restart(42);
        assertThat(diary.context.random()).isSameAs(random);
        assertThat(random.nextLong()).isEqualTo(first);
        assertThat(diary.context.isHeld(Button.A)).isFalse();
    }

    @Test
    void steppingStopsAtGameOverAndTheInputCanBePlayedAgain() {
        game.tap(Button.A).tap(Button.A).step(5).tap(Button.A).step(100);
        assertThat(game.steps()).isEqualTo(8);
        assertThat(game.texts()).containsExactly("3");
        assertThat(GameTester.of(new Diary(), 42).play(game.script(), 100).hash())
                .isEqualTo(game.hash());
        assertThatThrownBy(() -> game.stepUntil(() -> game.score() == 4, 10)).hasMessageContaining("game over");
    }

    @Test
    void storageRefusesToPassItsLimitAndKeepsWhatItHad() {
        Storage storage = diary.context.storage();
        storage.put("a", "é".repeat(Storage.MAX_BYTES / 2 - 1));
        assertThatThrownBy(() -> storage.put("b", "x")).hasMessageContaining("1 MB");
        assertThat(storage.keys()).containsExactly("a");
        storage.remove("a");
        storage.put("b", "x");
        assertThat(game.storage()).isEqualTo(Map.of("b", "x"));
    }

    @Test
    void aPictureThatDiffersFailsAndIsLeftToBeLookedAt(@TempDir Path folder) {
        Path expected = folder.resolve("zero.png");
        game.step().screenshot(expected).assertLooksLike(expected).tap(Button.A);
        assertThatThrownBy(() -> game.assertLooksLike(expected))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("zero.actual.png");
        game.assertLooksLike(folder.resolve("zero.actual.png"));
        assertThatThrownBy(() -> game.assertLooksLike(folder.resolve("none.png")))
                .hasMessageContaining("no such file");
    }
}
