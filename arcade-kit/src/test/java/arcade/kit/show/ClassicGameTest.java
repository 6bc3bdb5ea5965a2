package arcade.kit.show;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Header;
import arcade.api.Resource;
import arcade.api.Sound;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.testing.GameTester;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ClassicGameTest {
    private static final Sound START = Sound.loop(Jingles.START);
    private static final Sound SELECT = Sound.loop(Jingles.SELECT);

    /** Scores a point for each step in which its rules run. */
    static final class Counter extends ClassicGame {
        Counter() {
            super(Header.game(MAGIC, "counter", "Counter"), Color.CYAN);
        }

        @Override
        protected List<List<Resource>> assets() {
            return List.of();
        }

        @Override
        protected void begin() {}

        @Override
        protected void update() {
            addScore(isHeldStill() ? 0 : 1);
        }

        @Override
        protected void drawField(Canvas canvas) {}
    }

    private final Counter plugin = new Counter();
    private final GameTester tester = GameTester.of(plugin);
    private final Counter game = Game.playing(plugin);

    @BeforeEach
    void closeTheReadyScreen() {
        tester.tap(Button.START).takeSounds();
        game.setScore(0);
    }

    @Test
    void aHitPauseCoversExactlyItsSteps() {
        game.holdStill(3);

        assertThat(tester.step(3).score()).isZero();
        assertThat(tester.step().score()).isOne();
    }

    @Test
    void playResumesAfterEachLifeButTheLast() {
        int[] resumed = {0};
        for (int life = 0; life < ClassicGame.LIVES; life++) {
            game.loseLife(5, () -> resumed[0]++, 10);
            tester.step(10);
        }

        assertThat(resumed[0]).isEqualTo(ClassicGame.LIVES - 1);
        assertThat(tester.takeSounds()).containsExactly(Sound.play(Jingles.GAME_OVER));
        assertThat(tester.step(ClassicGame.PAUSE - 1).isOver()).isFalse();
        assertThat(tester.step().isOver()).isTrue();
    }

    @Test
    void aSoundComesFromItsSideEvenFromFarOffTheScreen() {
        for (double x : new double[] {-9999, 0, 320, 640, 9999}) {
            game.playAt(x, Jingles.SELECT);
        }

        assertThat(tester.step().takeSounds()).extracting(Sound::pan).containsExactly(-1.0, -0.5, 0.0, 0.5, 1.0);
    }

    @Test
    void aLoopPassesOnOnlyWhatChanges() {
        Loop loop = new Loop(game);
        for (Sound sound : List.of(START, START, START.withPitch(2), SELECT)) {
            loop.play(sound);
            tester.step();
        }
        for (int step = 0; step < 2; step++) {
            loop.playIf(false, SELECT);
            tester.step();
        }

        assertThat(tester.takeSounds())
                .containsExactly(
                        START, START.withPitch(2), Sound.stop(Jingles.START), SELECT, Sound.stop(Jingles.SELECT));
    }
}
