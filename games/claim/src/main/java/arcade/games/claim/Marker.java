package arcade.games.claim;

import arcade.games.claim.Field.Ground;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import java.util.ArrayList;
import java.util.List;

/** The player. It glides from node to node: along the border, or into the open, where it leaves a trail. */
final class Marker {
    /** The steps for which it holds back at a corner, so that running along the border starts no line by accident. */
    static final int HESITATION = 14;

    private static final int BORDER_SPEED = 2;

    private final Field field;
    private final List<Cell> trail = new ArrayList<>();
    private Cell node;
    private Direction heading = Direction.UP;
    private int progress;
    private int rested = HESITATION;
    private Pen pen = Pen.FAST;
    private Pen linePen = Pen.FAST;

    Marker(Field field, Cell node) {
        this.field = field;
        this.node = node;
    }

    /** Moves for one step. At a node it takes the first of the wishes that is possible. */
    void step(List<Direction> wishes) {
        if (progress == 0 && !setOff(wishes)) {
            rested++;
            return;
        }
        if (progress > 0 && !wishes.isEmpty() && answersNow(wishes.get(0))) {
            node = node.next(heading, 2);
            heading = heading.opposite();
            progress = Field.TILE - progress;
        }
        rested = 0;
        progress = Math.min(Field.TILE, progress + (isDrawing() ? pen.speed() : BORDER_SPEED));
        if (isDrawing()) {
            draw();
        }
        if (progress == Field.TILE) {
            node = node.next(heading, 2);
            progress = 0;
        }
    }

    /** Says whether the next step acts on a wish. Between two nodes it can only turn back, and only on the border. */
    boolean answersNow(Direction wish) {
        return isAtNode() || (!isDrawing() && wish == heading.opposite());
    }

    private boolean setOff(List<Direction> wishes) {
        for (Direction way : wishes) {
            if (canGo(way)) {
                heading = way;
                if (!isDrawing() && field.at(node.next(way)) == Ground.OPEN) {
                    trail.add(node);
                    linePen = pen;
                }
                return true;
            }
        }
        return false;
    }

    private boolean canGo(Direction way) {
        Ground ahead = field.at(node.next(way));
        if (!isDrawing()) {
            return ahead == Ground.BORDER || (ahead == Ground.OPEN && (way != heading || rested >= HESITATION));
        }
        return ahead == Ground.OPEN && field.at(node.next(way, 2)) != Ground.TRAIL;
    }

    private void draw() {
        if (pen == Pen.FAST) {
            linePen = Pen.FAST;
        }
        Cell cell = Field.cellAt(x(), y());
        if (field.at(cell) == Ground.OPEN) {
            field.set(cell, Ground.TRAIL);
            trail.add(cell);
        }
    }

    /** Says whether the line has reached the border again. */
    boolean hasClosedLine() {
        return isDrawing() && progress == 0 && field.at(node) == Ground.BORDER;
    }

    /** Lets go of a line that the field has taken over. */
    void finishLine() {
        trail.clear();
    }

    /** Rubs out the line, if there is one, and goes back to where it began. */
    void retreat() {
        if (isDrawing()) {
            node = trail.get(0);
            for (Cell cell : trail.subList(1, trail.size())) {
                field.set(cell, Ground.OPEN);
            }
            trail.clear();
        }
        progress = 0;
        rested = HESITATION;
    }

    void switchPen() {
        pen = pen.other();
    }

    Pen pen() {
        return pen;
    }

    /** Returns the pen that the line counts as: slow only if all of it was drawn so. */
    Pen linePen() {
        return linePen;
    }

    boolean isDrawing() {
        return !trail.isEmpty();
    }

    boolean isAtNode() {
        return progress == 0;
    }

    /** Returns the steps since it last moved. */
    int rested() {
        return rested;
    }

    /** Returns the cells of the line, from the node on the border where it began. */
    List<Cell> trail() {
        return trail;
    }

    /** Returns the node that it is at, or has last left. */
    Cell node() {
        return node;
    }

    int x() {
        return Field.x(node) + heading.dx() * progress;
    }

    int y() {
        return Field.y(node) + heading.dy() * progress;
    }
}
