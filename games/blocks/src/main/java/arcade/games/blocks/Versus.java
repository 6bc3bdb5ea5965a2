package arcade.games.blocks;

import arcade.api.Color;
import arcade.api.Standings;
import arcade.kit.Game;
import arcade.kit.show.Gauge;
import arcade.kit.show.Jingles;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Two wells with the same pieces. Clears send garbage across, and the first to win two rounds wins. */
final class Versus extends Contest {
    static final int ROUNDS_TO_WIN = 2;

    /** Drawn rounds count towards this, so that every match ends. */
    private static final int MOST_ROUNDS = 5;

    /** The computer's steps for a move, by the rounds that it has lost. */
    private static final List<Integer> PACES = List.of(24, 15);

    private static final int STEPS_A_LEVEL = 20 * Game.SECOND;

    /** From then on both get garbage every five seconds, and a row more with each level. */
    static final int SUDDEN_DEATH = 6 * STEPS_A_LEVEL;

    private final long[] wins = new long[2];
    private Computer computer = new Computer(PACES.get(0));
    private int round;
    private int steps;

    Versus(BlocksGame game) {
        super(game);
    }

    @Override
    void start() {
        steps = 0;
        computer = new Computer(PACES.get((int) wins[0]));
        beginRound(2, "ROUND " + ++round, "CLEAR ROWS TO SEND GARBAGE");
    }

    @Override
    void play(List<Set<Move>> moves) {
        int level = 1 + steps++ / STEPS_A_LEVEL;
        int[] sent = new int[2];
        for (int side = 0; side < 2; side++) {
            Set<Move> own = side < moves.size() ? moves.get(side) : computer.moves(fields().get(side));
            for (News news : step(side, own, level)) {
                sent[side] +=
                        news instanceof News.Cleared cleared ? cleared.clear().garbage() : 0;
            }
        }
        int met = Math.min(sent[0], sent[1]);
        for (int side = 0; side < 2; side++) {
            fields().get(side).attack(fields().get(1 - side), sent[side] - met);
        }
        if (steps == SUDDEN_DEATH) {
            game.feedback().say("SUDDEN DEATH", Color.ORANGE);
        } else if (steps > SUDDEN_DEATH && steps % (5 * Game.SECOND) == 0) {
            fields().forEach(field -> field.receive(1 + (steps - SUDDEN_DEATH) / STEPS_A_LEVEL));
        }
        if (hasLost(0) && hasLost(1)) {
            endRound("A DRAW", "", Color.WHITE, PAUSE, this::next);
        } else if (hasLost(0) || hasLost(1)) {
            win(hasLost(0) ? 1 : 0);
        }
    }

    long wins(int side) {
        return wins[side];
    }

    private boolean hasLost(int side) {
        return fields().get(side).state() == Field.State.TOPPED_OUT;
    }

    private void win(int side) {
        boolean match = ++wins[side] == ROUNDS_TO_WIN;
        if (side < game.context().players()) {
            game.feedback().celebrate(match ? 2 * PAUSE : 0);
        } else {
            game.play(Jingles.GAME_OVER);
        }
        String title = heading(side) + (match ? " WINS!" : " SCORES");
        endRound(title, wins[0] + " : " + wins[1], Color.YELLOW, 2 * PAUSE, this::next);
    }

    private void next() {
        if (Math.max(wins[0], wins[1]) < ROUNDS_TO_WIN && round < MOST_ROUNDS) {
            start();
            return;
        }
        Standings standings = Standings.of(Arrays.copyOf(wins, game.context().players()));
        int winner = wins[0] > wins[1] ? 1 : 2;
        game.gameOver(wins[0] != wins[1] && winner <= standings.players() ? standings.withWinner(winner) : standings);
    }

    @Override
    List<Figure> figures(int side) {
        return List.of(
                new Figure("WINS", Gauge.tally("★", (int) wins[side], ROUNDS_TO_WIN)),
                new Figure("LINES", Integer.toString(fields().get(side).lines())));
    }

    @Override
    int stage() {
        return Math.min(2, round - 1);
    }

    @Override
    String heading(int side) {
        return side < game.context().players() ? "PLAYER " + (side + 1) : "COMPUTER";
    }
}
