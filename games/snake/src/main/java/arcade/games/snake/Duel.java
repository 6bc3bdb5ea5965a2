package arcade.games.snake;

import static arcade.kit.Game.SECOND;
import static arcade.kit.show.ClassicGame.PAUSE;

import arcade.api.Color;
import arcade.kit.Steps;
import arcade.kit.show.Jingles;
import arcade.kit.show.Match;
import arcade.kit.show.StatusBar;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * Rounds that the last snake left wins, until one has won three. The people's snakes come first, and the computer
 * steers the rest. If the last snakes crash together, or only the computer's are left, the longest wins the round.
 */
final class Duel extends Mode {
    static final int ROUNDS_TO_WIN = 3;

    /** Drawn rounds count towards this, so that every match ends. */
    private static final int MOST_ROUNDS = 12;

    private static final int GROWTH = 5;
    private static final List<Computer.Style> STYLES =
            List.of(Computer.Style.GREEDY, Computer.Style.HUNTER, Computer.Style.WARY);

    private final int people;
    private final Match match;
    private final List<Computer> computers = new ArrayList<>();
    private int round;

    Duel(SnakeGame game, int snakes) {
        super(game);
        people = game.context().players();
        match = new Match(snakes, ROUNDS_TO_WIN, MOST_ROUNDS);
    }

    @Override
    void beginRound() {
        Level arena = Level.ARENAS.get(round++ % Level.ARENAS.size());
        Garden garden = new Garden(arena.maze(), match.sides(), GROWTH, List.of(new ClosingWalls()), game.random());
        computers.clear();
        List<String> tags = new ArrayList<>();
        for (int index = 0; index < match.sides(); index++) {
            if (index < people) {
                tags.add(name(index));
            } else {
                computers.add(new Computer(STYLES.get(index - 1), game.random()));
            }
        }
        game.beginRound(garden, arena, tags, "ROUND " + round, "THE LAST SNAKE LEFT WINS");
        showWins();
    }

    @Override
    void play(Garden garden) {
        List<Snake> before = living(garden);
        for (Snake snake : before) {
            if (snake.index() >= people) {
                computers.get(snake.index() - people).choose(garden, snake).ifPresent(snake::turn);
            }
        }
        for (GameEvent event : garden.step(7.5 + 0.25 * round)) {
            game.announce(event, 0, 0);
        }
        int seconds = Steps.toSeconds(ClosingWalls.START - garden.steps());
        game.status()
                .setNote(
                        seconds > 0 ? "WALLS CLOSE IN " + seconds : "WALLS CLOSING",
                        seconds > 0 ? Color.GRAY : Color.ORANGE);
        List<Snake> left = living(garden);
        if (left.size() <= 1 || left.get(0).index() >= people) {
            endRound(longest(left.isEmpty() ? before : left));
        }
    }

    private static List<Snake> living(Garden garden) {
        List<Snake> living = new ArrayList<>(garden.snakes());
        living.removeIf(Snake::hasCrashed);
        return living;
    }

    /** Returns the index of the one that is longer than all the others, if there is one. */
    private static OptionalInt longest(List<Snake> snakes) {
        int[] lengths = new int[Ground.STARTS.size()];
        for (Snake snake : snakes) {
            lengths[snake.index()] = snake.body().size();
        }
        return Match.leaderOf(lengths);
    }

    private void endRound(OptionalInt winner) {

        if (winner.isPresent()) {
            int index = winner.getAsInt();
            match.win(index);
            if (index < people) {
                game.addPoints(index + 1, 1);
                game.feedback().celebrate(index, Jingles.LEVEL_CLEAR);
            }
        } else {
            match.draw();
        }
        showWins();
        game.endRound(SECOND / 2, () -> showVerdict(winner, " TAKES THE ROUND", PAUSE));
        game.after(SECOND / 2 + PAUSE, match.isOver() ? this::endMatch : this::beginRound);
    }

    private void endMatch() {
        OptionalInt winner = match.leader();
        showVerdict(winner, " WINS!", 2 * PAUSE);
        if (winner.isPresent() && winner.getAsInt() < people) {
            game.win(winner.getAsInt() + 1);
        } else {
            game.lose();
        }
    }

    private void showVerdict(OptionalInt winner, String words, int steps) {
        if (winner.isEmpty()) {
            game.effects().banner("A DRAW", "", Color.WHITE, steps);
            return;
        }
        int index = winner.getAsInt();
        String name = index < people ? "PLAYER " + (index + 1) : name(index);
        game.effects().banner(name + words, "", SnakeArt.of(index).color(), steps);
    }

    private void showWins() {
        List<StatusBar.Rival> rivals = new ArrayList<>();
        for (int index = 0; index < match.sides(); index++) {
            String stars = match.tally("★", index);
            rivals.add(
                    new StatusBar.Rival(name(index), stars, SnakeArt.of(index).color()));
        }
        game.status().setRivals(rivals);
    }

    private String name(int index) {
        return index < people ? "P" + (index + 1) : STYLES.get(index - 1).name();
    }

    @Override
    String music() {
        return match.mostWins() < ROUNDS_TO_WIN - 1 ? Music.DUEL : Music.MATCH_POINT;
    }

    int wins(int index) {
        return match.wins(index);
    }
}
