package arcade.games.claim;

import arcade.games.claim.Field.Ground;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import java.util.ArrayList;
import java.util.List;

/** A player. It glides from node to node: along the border, or into the open, where it leaves a trail. */
final class Marker {
    /** The steps for which it holds back at a corner, so that running along the border starts no line by accident. */
    static final int HESITATION = 14;

    private static final int BORDER_SPEED = 2;
    private static final double FUSE_CELLS_A_STEP = 0.3;

    private final Field field;
    private final int player;
    private final int fuseDelay;
    private final List<Cell> trail = new ArrayList<>();
    private List<Direction> wishes = List.of();
    private Cell node;
    private Direction heading = Direction.UP;
    private double progress;
    private int rested = HESITATION;
    private double fuse;
    private boolean hit;
    private Pen pen = Pen.FAST;
    private Pen linePen = Pen.FAST;

    Marker(Field field, int player, Cell node, int fuseDelay) {
        this.field = field;
        this.player = player;
        this.node = node;
        this.fuseDelay = fuseDelay;
    }

    /** Sets the directions that its player wants, most wanted first. At a node it takes the first that is possible. */
    void steer(List<Direction> ways) {
        wishes = ways;
    }

    /** Moves for one step, unless it has been hit. It never makes for the same node as another's line. */
    void step(List<Marker> everyone) {
        if (hit) {
            return;
        }
        if (isAtNode() && !setOff(everyone)) {
            rested++;
            fuse = isFuseBurning() ? Math.min(fuse + FUSE_CELLS_A_STEP, trail.size() - 1) : fuse;
            return;
        }
        if (!isAtNode() && !wishes.isEmpty() && answersNow(wishes.get(0))) {
            node = nextNode();
            heading = heading.opposite();
            progress = Field.TILE - progress;
        }
        rested = 0;
        progress = Math.min(Field.TILE, progress + speed());
        if (isDrawing()) {
            draw();
        }
        if (progress == Field.TILE) {
            node = nextNode();
            progress = 0;
        }
    }

    private double speed() {
        if (!isDrawing()) {
            return BORDER_SPEED;
        }
        return field.isAsh(node.next(heading)) ? pen.speed() / 2.0 : pen.speed();
    }

    private Cell nextNode() {
        return node.next(heading, 2);
    }

    /** Says whether the next step acts on a wish. Between two nodes it can only turn back, and only on the border. */
    boolean answersNow(Direction wish) {
        return isAtNode() || (!isDrawing() && wish == heading.opposite());
    }

    private boolean setOff(List<Marker> everyone) {
        for (Direction way : wishes) {
            Ground ahead = field.at(node.next(way));
            if (ahead == Ground.BORDER ? !isDrawing() : ahead == Ground.OPEN && canDraw(way, everyone)) {
                heading = way;
                if (ahead == Ground.OPEN && !isDrawing()) {
                    trail.add(node);
                    linePen = pen;
                }
                return true;
            }
        }
        return false;
    }

    private boolean canDraw(Direction way, List<Marker> everyone) {
        Cell target = node.next(way, 2);
        for (Marker other : everyone) {
            if (other.isDrawing() && !other.isAtNode() && other.nextNode().equals(target)) {
                return false;
            }
        }
        return field.at(target) != Ground.TRAIL && (isDrawing() || way != heading || rested >= HESITATION);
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
        return isDrawing() && !hit && isAtNode() && field.at(node) == Ground.BORDER;
    }

    /** Makes the line a part of the border. */
    void finishLine() {
        endLine(Ground.BORDER);
    }

    private void endLine(Ground becomes) {
        for (Cell cell : trail) {
            if (field.at(cell) == Ground.TRAIL) {
                field.set(cell, becomes);
            }
        }
        trail.clear();
        fuse = 0;
    }

    /** Moves to the nearest border, without its line, if another's claim has taken the ground under it. */
    void leaveClaimedGround() {
        Ground under = field.at(isAtNode() ? node : node.next(heading));
        if (under == Ground.CLAIMED || (isDrawing() && !isAtNode() && under == Ground.BORDER)) {
            stopAt(field.borderNodeNearest(node));
        }
    }

    /** Stops it until it {@linkplain #retreat retreats}. */
    void hit() {
        hit = true;
    }

    /** Erases the line, if there is one, and goes back to where it began. */
    void retreat() {
        stopAt(isDrawing() ? trail.get(0) : node);
        hit = false;
    }

    private void stopAt(Cell place) {
        endLine(Ground.OPEN);
        node = place;
        progress = 0;
        rested = HESITATION;
    }

    /** The fuse burns along the line only while the marker rests, and waits where it is while the marker moves. */
    boolean isFuseBurning() {
        return isDrawing() && !hit && rested > (fuse > 0 ? 0 : fuseDelay);
    }

    boolean isBurnt() {
        return fuse > 0 && fuse >= trail.size() - 1;
    }

    /** Returns how many cells of the trail have burnt. */
    double fuse() {
        return fuse;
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

    /** Returns whose it is, counted from 1. */
    int player() {
        return player;
    }

    boolean isHit() {
        return hit;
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

    double x() {
        return Field.x(node) + heading.dx() * progress;
    }

    double y() {
        return Field.y(node) + heading.dy() * progress;
    }
}
