package arcade.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Event;
import arcade.api.Group;
import arcade.api.Header;
import arcade.api.Rect;
import arcade.api.Resource;
import arcade.api.Sound;
import arcade.api.Tone;
import arcade.api.Wave;
import arcade.kit.Things.Ball;
import arcade.kit.Things.Script;
import arcade.testing.GameTester;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class GameTest {
    private final Careless plugin = new Careless();
    private final GameTester tester = GameTester.of(plugin, 5);

    /** Resets nothing itself. */
    static class Careless extends Game {
        final List<Object> log = new ArrayList<>();
        Runnable rules = () -> {};

        @Override
        public Header getHeader() {
            return Header.game(MAGIC, "careless", "Careless").withPlayers(2).withScreen(320, 200);
        }

        @Override
        protected List<Resource> resources() {
            Tone beep = Tone.of(Wave.SINE, 440, 10);
            return List.of(Resource.tones("a", beep), Resource.tones("b", beep));
        }

        @Override
        protected void start() {
            every(
                    7,
                    () -> addScore(random().nextInt(100)
                            + world().add(new Ball()).random().nextInt(100)));
        }

        @Override
        protected void handle(Event event) {
            log.add("event");
        }

        @Override
        protected void step() {
            rules.run();
        }

        @Override
        protected void draw(Canvas canvas) {
            canvas.text(log.size() + " " + steps() + " " + world().count(Ball.class), 0, 0, Color.WHITE);
        }
    }

    @AfterEach
    void close() {
        tester.close();
    }

    private Careless game() {
        return Game.playing(plugin);
    }

    @Test
    void aRestartEqualsAFreshStart() {
        String fresh = tester.playRandomly(1, 200).hash();
        game().play("a");
        game().gameOver();
        assertThat(tester.restart(5).playRandomly(1, 200).hash()).isEqualTo(fresh);
        assertThat(tester.restart(6).playRandomly(1, 200).hash()).isNotEqualTo(fresh);
    }

    @Test
    void aStepIsEventsTimersRulesAndThenActors() {
        Careless game = game();
        game.world().add(new Script(() -> game.log.add("actor")));
        game.rules = () -> game.log.add("step " + game.steps());
        game.after(1, () -> game.log.add("timer"));
        tester.tap(Button.A);
        assertThat(game.log).containsExactly("event", "timer", "step 1", "actor");
    }

    @Test
    void timersFireOnTheirStepsInTheOrderSetUntilCancelled() {
        Careless game = game();
        Timer repeating = game.every(2, () -> game.log.add("every " + game.steps()));
        Timer once = game.after(4, () -> game.log.add("after " + game.steps()));
        game.after(5, repeating::cancel);
        tester.step();
        assertThat(once.stepsLeft()).isEqualTo(3);
        tester.step(10);
        assertThat(game.log).containsExactly("every 2", "every 4", "after 4");
        assertThat(once.isActive()).isFalse();
    }

    @Test
    void aTapWithinOneStepCountsForThatStepAlone() {
        Careless game = game();
        List<String> seen = new ArrayList<>();
        game.rules =
                () -> seen.add(game.axisX() + " " + game.wasPressed(Button.A, 1) + " " + game.wasPressed(Button.A));
        tester.press(Button.LEFT).release(Button.LEFT).press(Button.A, 2).step(2);
        assertThat(seen).containsExactly("-1 false true", "0 false false");
    }

    @Test
    void soundsAreDeliveredOnceAndDoublesAreMergedUnlessAStopLiesBetween() {
        for (int i = 0; i < 300; i++) {
            game().play("a");
            game().play("b");
        }
        game().play(Sound.stop("a"));
        game().play("a");
        assertThat(tester.step(2).takeSounds())
                .containsExactly(Sound.play("a"), Sound.play("b"), Sound.stop("a"), Sound.play("a"));
    }

    @Test
    void theWorldFitsTheScreenAndIsClosedByANewOneOrARestart() {
        List<String> closed = new ArrayList<>();
        assertThat(game().world().width()).isEqualTo(320);
        for (String name : List.of("first", "second")) {
            game().newWorld(1000, 1000).define(Ball.class, () -> {}, () -> closed.add(name));
            game().world().add(new Ball());
        }
        tester.restart(0);
        assertThat(closed).containsExactly("first", "second");
    }

    @Test
    void askingForTheRunTooEarlySaysWhereToAsk() {
        assertThatThrownBy(plugin::random).hasMessageContaining("into start()");
        assertThatThrownBy(plugin::world).hasMessageContaining("into start()");
    }

    @Test
    void aShiftMovesOnlyWhatWasDrawnBeforeIt() {
        Canvas canvas = new Canvas();
        canvas.rect(0.5, -0.6, 1, 1, Color.RED);
        canvas.shift(3, 4);
        canvas.rect(0, 0, 1, 1, Color.BLUE);
        assertThat(canvas.drawables())
                .containsExactly(
                        Group.of(Rect.of(1, -1, 1, 1, Color.RED)).withOffset(3, 4), Rect.of(0, 0, 1, 1, Color.BLUE));
    }
}
