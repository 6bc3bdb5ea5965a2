package arcade.games.blast;

import arcade.api.Color;
import arcade.api.Sound;
import arcade.kit.Game;
import arcade.kit.Steps;
import java.util.ArrayList;
import java.util.List;

/** The rules of a mode: which boards are played, what counts on them, and when the run ends. */
abstract sealed class Mode permits Battle, Hunt {
    static final int INTRO = 2 * Game.SECOND;

    /** The seconds from which the clock ticks aloud. */
    private static final int LAST_SECONDS = 5;

    enum Phase {
        INTRO,
        PLAY,
        OUTRO
    }

    final BlastGame game;
    private Board board;
    private Phase phase = Phase.INTRO;
    private int deadline;

    Mode(BlastGame game) {
        this.game = game;
        board = new Board(Arena.GARDEN, 0, game.random());
    }

    /** Sets up the next round or level, and {@linkplain #open opens} it. */
    abstract void next();

    /** Returns what a bomber who is no person's does in this step. */
    Intent computer(Bomber bomber) {
        return Intent.NONE;
    }

    abstract void count(GameEvent event);

    /** Follows each step of play. */
    abstract void checkOutcome();

    /** Fills in the status bar. */
    abstract void showStatus();

    /** Returns what a bomber has won so far, for its card. */
    abstract String winnings(Bomber bomber);

    abstract Sound music();

    final void open(Board opened, int seconds, String title, String hint) {
        board = opened;
        phase = Phase.INTRO;
        setClock(seconds);
        game.effects().banner(title, hint, Color.YELLOW, INTRO);
        game.after(INTRO, () -> {
            phase = Phase.PLAY;
            game.play(Sounds.GO);
        });
    }

    final void close() {
        phase = Phase.OUTRO;
    }

    final void step() {
        if (phase == Phase.PLAY) {
            play();
        } else if (phase == Phase.OUTRO) {
            board.settle();
        }
        showStatus();
    }

    private void play() {
        List<Intent> intents = new ArrayList<>();
        for (Bomber bomber : board.bombers) {
            intents.add(isPerson(bomber) ? Intent.read(game, bomber.seat + 1) : computer(bomber));
        }
        board.step(intents);
        for (GameEvent event : board.takeEvents()) {
            game.feedback().announce(event);
            count(event);
        }
        if (secondsLeft() > 0 && secondsLeft() <= LAST_SECONDS && (deadline - board.now()) % Game.SECOND == 0) {
            game.play(Sounds.TICK);
        }
        checkOutcome();
    }

    final boolean hasJustFallen(Bomber bomber) {
        return bomber.state() == Bomber.State.DOWN && board.now() == bomber.downAt + Board.FALL_STEPS;
    }

    final void setClock(int seconds) {
        deadline = board.now() + seconds * Game.SECOND;
    }

    final int secondsLeft() {
        return Steps.toSeconds(deadline - board.now());
    }

    final void showClock(String label) {
        if (phase != Phase.OUTRO) {
            int seconds = secondsLeft();
            String time = seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
            game.status().setNote(label + time, seconds <= 10 ? Color.ORANGE : Color.WHITE);
        }
    }

    final int people() {
        return game.context().players();
    }

    final boolean isPerson(Bomber bomber) {
        return bomber.seat < people();
    }

    final String label(Bomber bomber) {
        return isPerson(bomber) ? "PLAYER " + (bomber.seat + 1) : "COMPUTER";
    }

    final Board board() {
        return board;
    }

    final Phase phase() {
        return phase;
    }
}
