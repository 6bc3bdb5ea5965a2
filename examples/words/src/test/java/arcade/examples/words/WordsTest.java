package arcade.examples.words;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Action;
import arcade.api.Button;
import arcade.api.Event;
import arcade.api.Key;
import arcade.kit.Game;
import arcade.kit.TextFile;
import arcade.testing.GameTester;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class WordsTest {
    private final Words plugin = new Words();
    private final GameTester game = GameTester.of(plugin);
    private final Words words = Game.playing(plugin);

    private void enter(String word) {
        game.send(Event.text(word))
                .send(Event.key(Key.ENTER, Action.PRESS))
                .send(Event.key(Key.ENTER, Action.RELEASE))
                .step();
    }

    @Test
    void solvingEveryWordOfATopicEndsTheGame() {
        game.tap(Button.DOWN).tap(Button.A);
        assertThat(game.texts()).contains("KITCHEN");
        int letters = 0;
        for (int i = 0; i < 30; i++) {
            String word = words.word();
            assertThat(words.rack.letters()).isNotEqualTo(word).hasSameSizeAs(word);
            letters += word.length();
            enter(word.toLowerCase(Locale.ROOT));
            game.step(Game.SECOND);
        }

        assertThat(game.isOver()).isTrue();
        assertThat(game.score()).isEqualTo(10L * letters);
        assertThat(game.problems()).isEmpty();
    }

    @Test
    void aWrongGuessScoresNothingAndTimeRunsOutOnTheAnswer() {
        game.tap(Button.A);
        enter(words.rack.letters());
        game.stepUntil(game::isOver, Words.TIME + 3 * Game.SECOND);

        assertThat(game.score()).isZero();
        assertThat(words.rack.letters()).isEqualTo(words.word());
    }

    @Test
    void holdingUpPlacesLetterAfterLetterAtAPrice() {
        game.tap(Button.A);
        int before = words.timeLeft;
        game.press(Button.UP).step(31).release(Button.UP).tap(Button.DOWN);

        assertThat(words.rack.letters()).startsWith(words.word().substring(0, 2));
        assertThat(words.timeLeft).isLessThan(before - 2 * Words.HINT_COST);
        enter(words.word());
        assertThat(game.score()).isEqualTo(20);
    }

    @Test
    void theDemoTypesWordsAndCorrectsAMistake() {
        game.restart(plugin.getHeader().demoSeed()).play(TextFile.read(Words.class, "demo.txt"), 1100);
        String hash = game.hash();

        assertThat(game.score()).isEqualTo(210);
        assertThat(game.script()).contains(" type ", " key BACKSPACE");
        String script = game.script();
        assertThat(game.restart(plugin.getHeader().demoSeed())
                        .play(script, 1100)
                        .hash())
                .isEqualTo(hash);
    }

    @Test
    void randomInputPlaysTheSameAgain() {
        for (int seed = 0; seed < 5; seed++) {
            String hash = game.restart(seed).playRandomly(seed, 5000).hash();

            assertThat(game.restart(seed).playRandomly(seed, 5000).hash()).isEqualTo(hash);
        }
    }
}
