package arcade.games.snake;

import static arcade.kit.Game.SECOND;
import static arcade.kit.show.ClassicGame.PAUSE;

import arcade.api.Color;
import arcade.kit.show.Gauge;
import arcade.kit.show.Jingles;
import arcade.kit.show.StatusBar;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

/**
 * Rounds that the last snake left wins, until one has won three. The people's snakes come first, and the computer
 * steers the rest. If the last snakes crash together, or only the computer's are left, the longest wins the round.
 */
final class Duel extends Contest {
    static final int ROUNDS_TO_WIN = 3;

    /** Drawn rounds count towards this, so that every match ends. */
    private static final int MOST_ROUNDS = 12;

    private static final int GROWTH = 5;
    private static final List<Computer.Style> STYLES =
            List.of(Computer.Style.GREEDY, Computer.Style.HUNTER, Computer.Style.WARY);

    private final int people;
    private final int[] wins;
    private final List<Computer> computers = new ArrayList<>();
    private int round;

    Duel(SnakeGame game, int snakes) {
        super(game);
        people = game.context().players();
        wins = new int[snakes];
    }

    @Override
    void beginRound() {
        Level arena = Level.ARENAS.get(round++ % Level.ARENAS.size());
        Garden garden = new Garden(arena.maze(), wins.length, GROWTH, List.of(new ClosingWalls()), game.random());
        computers.clear();
        List<String> tags = new ArrayList<>();
        for (int index = 0; index < wins.length; index++) {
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
        for (News news : garden.step(7.5 + 0.25 * round)) {
            game.announce(news, 0, 0);
        }
        int seconds = (ClosingWalls.START - garden.steps() + SECOND - 1) / SECOND;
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
        return leader(lengths);
    }

    private static OptionalInt leader(int[] counts) {
        int best = 0;
        boolean alone = true;
        for (int index = 1; index < counts.length; index++) {
            alone = counts[index] > counts[best] || (alone && counts[index] < counts[best]);
            best = counts[index] > counts[best] ? index : best;
        }
        return alone ? OptionalInt.of(best) : OptionalInt.empty();
    }

    private void endRound(OptionalInt winner) {
        boolean decided = round == MOST_ROUNDS;
        if (winner.isPresent()) {
            int index = winner.getAsInt();
            decided |= ++wins[index] == ROUNDS_TO_WIN;
            if (index < people) {
                game.addPoints(index + 1, 1);
                game.feedback().celebrate(index, Jingles.LEVEL_CLEAR);
            }
        }
        showWins();
        game.endRound(SECOND / 2, () -> showVerdict(winner, " TAKES THE ROUND", PAUSE));
        game.after(SECOND / 2 + PAUSE, decided ? this::endMatch : this::beginRound);
    }

    private void endMatch() {
        OptionalInt winner = leader(wins);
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
        for (int index = 0; index < wins.length; index++) {
            String stars = Gauge.tally("★", wins[index], ROUNDS_TO_WIN);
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
        return Arrays.stream(wins).max().orElse(0) < ROUNDS_TO_WIN - 1 ? Music.DUEL : Music.MATCH_POINT;
    }

    int wins(int index) {
        return wins[index];
    }
}
