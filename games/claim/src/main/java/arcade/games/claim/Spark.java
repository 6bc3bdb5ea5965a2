package arcade.games.claim;

import arcade.games.claim.Field.Ground;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;

/** A patrol on the border. It first flickers in place, harmless, as a warning. */
final class Spark {
    static final int POINTS = 200;

    private static final int WARNING = 60;
    private static final int REACH = 7;

    private final Field field;
    private final boolean clockwise;
    private Cell node;
    private Direction heading;
    private double progress;
    private int age;

    /** Starts at a node of the border, with the open ground on its right if it goes clockwise. */
    Spark(Field field, Cell node, boolean clockwise) {
        this.field = field;
        this.node = node;
        this.clockwise = clockwise;
        heading = Direction.UP;
        for (Direction way : Direction.ALL) {
            Cell ahead = node.next(way);
            if (field.at(ahead) == Ground.BORDER
                    && field.at(ahead.next(way.turned(clockwise ? 1 : -1))) == Ground.OPEN) {
                heading = way;
            }
        }
    }

    void step(double speed) {
        age++;
        progress += isLive() ? speed : 0;
        if (progress >= Field.TILE) {
            progress -= Field.TILE;
            node = node.next(heading, 2);
            heading = field.alongBorder(node, heading, clockwise);
        }
    }

    /** Returns the node that it will be heading for after so many pixels, if the border stays as it is. */
    Cell nodeAfter(double pixels) {
        Cell next = node.next(heading, 2);
        Direction way = heading;
        for (double left = progress + pixels; left >= Field.TILE; left -= Field.TILE) {
            way = field.alongBorder(next, way, clockwise);
            next = next.next(way, 2);
        }
        return next;
    }

    boolean isLive() {
        return age > WARNING;
    }

    /** Says whether a claim has taken the stretch of border that it is on. */
    boolean isTrapped() {
        return field.at(node.next(heading)) != Ground.BORDER;
    }

    boolean catches(Marker marker) {
        return isLive() && !marker.isDrawing() && distanceTo(marker.x(), marker.y()) < REACH;
    }

    double distanceTo(double otherX, double otherY) {
        return Math.abs(x() - otherX) + Math.abs(y() - otherY);
    }

    double x() {
        return Field.x(node) + heading.dx() * progress;
    }

    double y() {
        return Field.y(node) + heading.dy() * progress;
    }
}
