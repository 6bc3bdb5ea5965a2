package arcade.games.testing;

import arcade.api.Button;
import arcade.kit.Game;
import arcade.testing.GameTester;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A run that a bot plays. It presses START after a third of a second, so that a demo soon shows play.
 *
 * @param <G> the game
 */
public final class BotRun<G extends Game> {
    private static final int START_STEP = Game.SECOND / 3;

    private final G plugin;
    private final Bot<G> bot;
    private final GameTester tester;
    private Set<Button> held = Set.of();

    /** Starts a run of a new plugin. */
    public BotRun(G plugin, Bot<G> bot, long seed) {
        this.plugin = plugin;
        this.bot = bot;
        tester = GameTester.of(plugin, seed);
    }

    /** Plays until a condition holds, the game ends or the run has had this many steps. Returns this run. */
    public BotRun<G> playUntil(Predicate<G> condition, int maxSteps) {
        while (tester.steps() < maxSteps && !tester.isOver() && !condition.test(game())) {
            hold(wanted());
            tester.step();
        }
        return this;
    }

    private Set<Button> wanted() {
        if (tester.steps() <= START_STEP) {
            return tester.steps() == START_STEP ? Set.of(Button.START) : Set.of();
        }
        return Set.copyOf(bot.buttons(game()));
    }

    private void hold(Set<Button> buttons) {
        for (Button button : Button.values()) {
            if (buttons.contains(button) && !held.contains(button)) {
                tester.press(button);
            } else if (held.contains(button) && !buttons.contains(button)) {
                tester.release(button);
            }
        }
        held = buttons;
    }

    /** Returns the instance that is being played. */
    public G game() {
        return Game.playing(plugin);
    }

    /** Returns the harness, for the score, sounds and screenshots. */
    public GameTester tester() {
        return tester;
    }
}
