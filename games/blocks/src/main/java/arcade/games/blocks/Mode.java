package arcade.games.blocks;

import arcade.api.Color;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The rules of a mode: how fast pieces fall, what a clear is worth, and when the run ends. */
abstract sealed class Mode permits Marathon, Sprint, Versus {
    static final int PAUSE = 90;

    /** The steps in which a piece falls one row, by level. */
    static final List<Integer> SPEEDS = List.of(48, 40, 33, 27, 22, 17, 13, 10, 8, 6, 5, 4, 3, 2, 1);

    /** A number beside a well, with its label. */
    record Figure(String label, String value) {}

    final BlocksGame game;
    private List<Field> fields = List.of();
    private boolean running;

    Mode(BlocksGame game) {
        this.game = game;
    }

    abstract void start();

    /** Takes one step of play, with the people's moves. */
    abstract void play(List<Set<Move>> moves);

    abstract List<Figure> figures(int side);

    /** Returns the sky and the music, from 0 to 2. */
    abstract int stage();

    /** Returns the line above a well. */
    abstract String heading(int side);

    /** Makes new fields, which start when a banner has shown. */
    final void beginRound(int count, String title, String detail) {
        long seed = game.random().nextLong();
        fields = Stream.generate(() -> new Field(seed)).limit(count).toList();
        game.effects().banner(title, detail, Color.CYAN, PAUSE);
        game.after(PAUSE, () -> running = true);
    }

    /** Stops play, and goes on with something else after a banner. */
    final void endRound(String title, String detail, Color color, int steps, Runnable then) {
        running = false;
        game.effects().banner(title, detail, color, steps);
        game.after(steps, then);
    }

    final List<GameEvent> step(int side, Set<Move> moves, int level) {
        List<GameEvent> events = fields.get(side).step(moves, SPEEDS.get(Math.min(level, SPEEDS.size()) - 1));
        events.forEach(one -> game.feedback().announce(one, WellView.left(side, fields.size())));
        return events;
    }

    /** Lets the rows that ended a round vanish behind its banner. */
    final void finishClearing() {
        fields.stream()
                .filter(field -> field.state() == Field.State.CLEARING)
                .forEach(field -> field.step(Set.of(), 1));
    }

    final boolean isRunning() {
        return running;
    }

    final List<Field> fields() {
        return fields;
    }
}
