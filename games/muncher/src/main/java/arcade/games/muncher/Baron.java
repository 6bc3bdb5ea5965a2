package arcade.games.muncher;

import static arcade.kit.Game.SECOND;

import arcade.kit.maze.Cell;
import arcade.kit.maze.Walker;

/** The master of the house: a ghost of twice the size, who drifts through walls. His place is counted in cells. */
final class Baron {
    enum State {
        /** He is harmless, on his way to the pen or in it. */
        RESTING,
        HUNTING,
        /** A pellet has made him edible, and he sinks towards the plate. */
        FRIGHTENED
    }

    static final double REACH = 1.1;

    private static final int REST = 4 * SECOND;
    private static final double RETREAT_SPEED = 8;
    private static final double SINKING_SPEED = 1.5;

    /** The steps in which he gains the muncher's whole speed, so that nobody can stay in his room for ever. */
    private static final double SPEED_UP_STEPS = 300 * SECOND;

    private final Board board;
    private final double homeColumn;
    private final double homeRow;
    private State state = State.RESTING;
    private double column;
    private double row;
    private int restLeft = REST;
    private int age;

    Baron(Board board) {
        this.board = board;
        homeColumn = (board.maze().columns() - 1) / 2.0;
        homeRow = board.maze().find(Tile.PEN).row();
        column = homeColumn;
        row = homeRow;
    }

    void step(Walker muncher) {
        age++;
        switch (state) {
            case RESTING -> {
                drift(homeColumn, homeRow, RETREAT_SPEED);
                state = --restLeft == 0 ? State.HUNTING : state;
            }
            case HUNTING -> drift(muncher.column(), muncher.row(), speed());
            case FRIGHTENED -> drift(board.plate().column(), board.plate().row(), SINKING_SPEED);
        }
    }

    /** Returns the cells a second at which he hunts. */
    double speed() {
        return board.level().pace().ghost() * (0.32 + 0.04 * board.bites() + age / SPEED_UP_STEPS);
    }

    private void drift(double toColumn, double toRow, double speed) {
        double distance = distanceTo(toColumn, toRow);
        double share = distance <= speed / SECOND ? 1 : speed / SECOND / distance;
        column += (toColumn - column) * share;
        row += (toRow - row) * share;
    }

    double distanceTo(double toColumn, double toRow) {
        return StrictMath.sqrt((toColumn - column) * (toColumn - column) + (toRow - row) * (toRow - row));
    }

    boolean touches(Walker muncher) {
        return state != State.RESTING && distanceTo(muncher.column(), muncher.row()) < REACH;
    }

    void frighten() {
        state = state == State.HUNTING ? State.FRIGHTENED : state;
    }

    void calm() {
        state = state == State.FRIGHTENED ? State.HUNTING : state;
    }

    void sendHome() {
        state = State.RESTING;
        restLeft = REST;
    }

    State state() {
        return state;
    }

    Cell cell() {
        return new Cell((int) Math.round(column), (int) Math.round(row));
    }

    double column() {
        return column;
    }

    double row() {
        return row;
    }
}
