package arcade.games.testing;

import arcade.api.Button;
import arcade.kit.Game;
import arcade.testing.GameTester;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A run that bots play, one for each player.
 *
 * @param <G> the game
 */
public final class BotRun<G extends Game> {
    private static final List<Button> BUTTONS = List.of(Button.values());

    private final G plugin;
    private final GameTester tester;
    private final List<Bot<G>> bots;
    private final List<Set<Button>> held;

    /** Starts a run of a new plugin's first mode, in which a bot is player 1. */
    public BotRun(G plugin, Bot<G> bot, long seed) {
        this(plugin, GameTester.of(plugin, seed), player -> bot, 1);
    }

    /** Starts a run of one of a new plugin's modes, with the bot that is made for each player, counted from 1. */
    public BotRun(G plugin, IntFunction<Bot<G>> bots, long seed, String mode, int players) {
        this(plugin, GameTester.of(plugin).restart(seed, mode, players), bots, players);
    }

    BotRun(G plugin, GameTester tester, IntFunction<Bot<G>> bots, int players) {
        this.plugin = plugin;
        this.tester = tester;
        this.bots = IntStream.rangeClosed(1, players).mapToObj(bots).toList();
        held = new ArrayList<>(Collections.nCopies(players, Set.of()));
    }

    /** Starts a run that draws and sounds nothing, which is much quicker. */
    public static <G extends Game> BotRun<G> unseen(
            G plugin, IntFunction<Bot<G>> bots, long seed, String mode, int players) {
        return new BotRun<>(plugin, GameTester.of(new Unseen(plugin)).restart(seed, mode, players), bots, players);
    }

    /**
     * Plays until a condition holds, the game ends or the run has had this many steps. Returns this run. Neither the bots
     * nor the condition are asked before the first step, in which a game may still be setting up.
     */
    public BotRun<G> playUntil(Predicate<G> condition, int maxSteps) {
        if (tester.steps() == 0 && maxSteps > 0) {
            tester.step();
        }
        while (tester.steps() < maxSteps && !tester.isOver() && !condition.test(game())) {
            for (int player = 1; player <= bots.size(); player++) {
                hold(player, Set.copyOf(bots.get(player - 1).buttons(game())));
            }
            tester.step();
        }
        return this;
    }

    private void hold(int player, Set<Button> buttons) {
        Set<Button> before = held.set(player - 1, buttons);
        for (Button button : BUTTONS) {
            if (buttons.contains(button) && !before.contains(button)) {
                tester.press(button, player);
            } else if (before.contains(button) && !buttons.contains(button)) {
                tester.release(button, player);
            }
        }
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
