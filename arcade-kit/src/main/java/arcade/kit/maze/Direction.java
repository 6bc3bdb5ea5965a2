package arcade.kit.maze;

import arcade.api.Action;
import arcade.api.Button;
import arcade.api.ButtonEvent;
import arcade.api.Event;
import java.util.List;
import java.util.Optional;

/** The four ways out of a cell, clockwise. Rows are counted downwards. */
public enum Direction {
    UP(0, -1, Button.UP),
    RIGHT(1, 0, Button.RIGHT),
    DOWN(0, 1, Button.DOWN),
    LEFT(-1, 0, Button.LEFT);

    /** All four, in the order in which searches break ties. */
    public static final List<Direction> ALL = List.of(values());

    private final int dx;
    private final int dy;
    private final Button button;

    Direction(int dx, int dy, Button button) {
        this.dx = dx;
        this.dy = dy;
        this.button = button;
    }

    /** Returns the direction that the event presses, if it is such a press by this player, counted from 1. */
    public static Optional<Direction> pressed(Event event, int player) {
        if (event instanceof ButtonEvent press && press.action() == Action.PRESS && press.player() == player) {
            return of(press.button());
        }
        return Optional.empty();
    }

    /** Returns the direction in which a button points, if it is one of those four. */
    public static Optional<Direction> of(Button button) {
        for (Direction direction : ALL) {
            if (direction.button == button) {
                return Optional.of(direction);
            }
        }
        return Optional.empty();
    }

    /** Returns the change of column: -1, 0 or 1. */
    public int dx() {
        return dx;
    }

    /** Returns the change of row: -1, 0 or 1. */
    public int dy() {
        return dy;
    }

    /** Returns the cabinet button that points this way. */
    public Button button() {
        return button;
    }

    /** Returns the way back. */
    public Direction opposite() {
        return turned(2);
    }

    /** Returns the direction after some clockwise quarter turns, or anticlockwise ones if negative. */
    public Direction turned(int quarters) {
        return ALL.get((quarter() + quarters) & 3);
    }

    /** Returns the rotation that points a sprite this way, if it is drawn facing right. */
    public int degrees() {
        return turned(-1).quarter() * 90;
    }

    /** Returns this side's part of a set of sides: 1 for up, 2 for right, 4 for down and 8 for left. */
    public int bit() {
        return 1 << quarter();
    }

    private int quarter() {
        return dx == 0 ? 1 + dy : 2 - dx;
    }
}
