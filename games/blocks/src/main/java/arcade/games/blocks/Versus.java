package arcade.games.blocks;

import arcade.api.Color;
import arcade.api.Standings;
import arcade.kit.Game;
import arcade.kit.show.Jingles;
import arcade.kit.show.Match;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Two wells with the same pieces. Clears send garbage across, and the first to win two rounds wins. */
final class Versus extends Mode {
    static final int ROUNDS_TO_WIN = 2;

    /** Drawn rounds count towards this, so that every match ends. */
    private static final int MOST_ROUNDS = 5;

    /** The computer's steps for a move, by the rounds that it has lost. */
    private static final List<Integer> PACES = List.of(24, 15);

    private static final int STEPS_A_LEVEL = 20 * Game.SECOND;

    /** From then on both get garbage every five seconds, and a row more with each level. */
    static final int SUDDEN_DEATH = 6 * STEPS_A_LEVEL;

    private final Match match = new Match(2, ROUNDS_TO_WIN, MOST_ROUNDS);
    private Computer computer = new Computer(PACES.get(0));
    private int round;
    private int steps;

    Versus(BlocksGame game) {
        super(game);
    }

    @Override
    void start() {
        steps = 0;
        computer = new Computer(PACES.get(match.wins(0)));
        beginRound(2, "ROUND " + ++round, "CLEAR ROWS TO SEND GARBAGE");
    }

    @Override
    void play(List<Set<Move>> moves) {
        int level = 1 + steps++ / STEPS_A_LEVEL;
        int[] sent = new int[2];
        for (int side = 0; side < 2; side++) {
            Set<Move> own = side < moves.size() ? moves.get(side) : computer.moves(fields().get(side));
            for (GameEvent event : step(side, own, level)) {
                sent[side] += event instanceof GameEvent.Cleared cleared
                        ? cleared.clear().garbage()
                        : 0;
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
            match.draw();
            endRound("A DRAW", "", Color.WHITE, PAUSE, this::next);
        } else if (hasLost(0) || hasLost(1)) {
            win(hasLost(0) ? 1 : 0);
        }
    }

    long wins(int side) {
        return match.wins(side);
    }

    private boolean hasLost(int side) {
        return fields().get(side).state() == Field.State.TOPPED_OUT;
    }

    private void win(int side) {
        match.win(side);
        boolean decided = match.wins(side) == ROUNDS_TO_WIN;
        if (side < game.context().players()) {
            game.feedback().celebrate(decided ? 2 * PAUSE : 0);
        } else {
            game.play(Jingles.GAME_OVER);
        }
        String title = heading(side) + (decided ? " WINS!" : " SCORES");
        endRound(title, match.wins(0) + " : " + match.wins(1), Color.YELLOW, 2 * PAUSE, this::next);
    }

    private void next() {
        if (!match.isOver()) {
            start();
            return;
        }
        int players = game.context().players();
        Standings standings = Standings.of(Arrays.copyOf(new long[] {wins(0), wins(1)}, players));
        int winner = match.leader().orElse(players);
        game.gameOver(winner < players ? standings.withWinner(winner + 1) : standings);
    }

    @Override
    List<Figure> figures(int side) {
        return List.of(
                new Figure("WINS", match.tally("★", side)),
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
