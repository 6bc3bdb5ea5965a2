package arcade.games.claim;

import arcade.games.claim.Field.Ground;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Plays a marker: walks the border, and cuts the largest box that it expects to close before a foe can get there. */
final class Computer {
    private static final List<Integer> WIDTHS = List.of(1, 2, 4, 6, 9, 13);
    private static final int SPARK_ALARM = 4 * Field.TILE;

    private static final Cut NO_CUT = new Cut(List.of(), Pen.FAST, 0);

    private record Cut(List<Direction> moves, Pen pen, int worth) {}

    private final Round round;
    private final Field field;
    private final Marker marker;
    private final int deepest;
    private final int pause;
    private final Deque<Direction> moves = new ArrayDeque<>();
    private Cell movingFrom;
    private Direction heading = Direction.LEFT;
    private Pen pen = Pen.FAST;
    private boolean openOnRight = true;
    private int walked;
    private double caution;

    /**
     * Takes how well it plays.
     *
     * @param deepest the most tiles that it goes out from the border
     * @param pause the steps for which it rests after a line, unless a spark is near
     */
    Computer(Round round, Marker marker, int deepest, int pause) {
        this.round = round;
        this.marker = marker;
        this.deepest = deepest;
        this.pause = pause;
        field = round.field();
        movingFrom = marker.node();
    }

    /** Returns the way to go in the next step, or none. */
    List<Direction> wishes() {
        if (marker.isHit()) {
            moves.clear();
            return List.of();
        }
        if (marker.isAtNode()) {
            keepTrack();
            if (moves.isEmpty() && !marker.isDrawing()) {
                if (walked == 0 && marker.rested() < pause && !isSparkNear(marker.node())) {
                    return List.of();
                }
                think();
            } else if (marker.isDrawing() && (moves.isEmpty() || isBlocked(moves.element()))) {
                escape();
            }
            heading = moves.isEmpty() ? heading : moves.element();
        }
        return List.of(heading);
    }

    /** Returns the pen that it wants. */
    Pen pen() {
        return pen;
    }

    /** Removes a move that has been made, and the rest too if the marker is back on the border. */
    private void keepTrack() {
        if (!marker.node().equals(movingFrom)) {
            movingFrom = marker.node();
            moves.poll();
            if (!marker.isDrawing()) {
                moves.clear();
            }
        } else if (!marker.isDrawing() && marker.rested() > Marker.HESITATION) {
            moves.clear();
        }
    }

    private boolean isBlocked(Direction way) {
        return field.at(marker.node().next(way, 2)) == Ground.TRAIL;
    }

    /** Takes the shortest straight way to a border. */
    private void escape() {
        int shortest = Integer.MAX_VALUE;
        for (Direction way : Direction.ALL) {
            int length = openRun(marker.node(), way);
            if (length < shortest && field.at(marker.node().next(way, 2 * length)) == Ground.BORDER) {
                shortest = length;
                moves.clear();
                moves.add(way);
            }
        }
        pen = Pen.FAST;
    }

    /** Returns the tiles from a node to the first one that is not open. */
    private int openRun(Cell from, Direction way) {
        int length = 1;
        while (field.at(from.column() + 2 * length * way.dx(), from.row() + 2 * length * way.dy()) == Ground.OPEN) {
            length++;
        }
        return length;
    }

    /** Chooses a cut, or a step along the border. It dares more after a long walk, and most between two sparks. */
    private void think() {
        Cell node = marker.node();
        Direction onward = walk(node);
        caution = leadsToSpark(node, onward) ? 0.1 : Math.max(0.4, 1 - walked / 200.0);
        Cut best = new Cut(List.of(), pen, isSparkNear(node) ? 0 : Math.max(0, 40 - 3 * walked));
        for (Direction out : Direction.ALL) {
            if (field.at(node.next(out)) == Ground.OPEN) {
                best = better(best, bestCut(out, out.turned(1)));
                best = better(best, bestCut(out, out.turned(-1)));
            }
        }
        pen = best.pen();
        walked = best.moves().isEmpty() ? walked + 1 : 0;
        moves.addAll(walked > 0 ? List.of(onward) : best.moves());
    }

    private static Cut better(Cut one, Cut other) {
        return other.worth() > one.worth() ? other : one;
    }

    private Direction walk(Cell node) {
        Direction way = field.alongBorder(node, heading, openOnRight);
        if (leadsToSpark(node, way)) {
            openOnRight = !openOnRight;
            return field.alongBorder(node, way.opposite(), openOnRight);
        }
        return way;
    }

    private boolean leadsToSpark(Cell node, Direction way) {
        return distanceToSparks(node.next(way, 2)) < Math.min(SPARK_ALARM, distanceToSparks(node));
    }

    private boolean isSparkNear(Cell node) {
        return distanceToSparks(node) < SPARK_ALARM;
    }

    private double distanceToSparks(Cell node) {
        double least = Double.MAX_VALUE;
        for (Spark spark : round.sparks()) {
            least = Math.min(least, spark.distanceTo(Field.x(node), Field.y(node)));
        }
        return least;
    }

    private Cut bestCut(Direction out, Direction across) {
        Cut best = NO_CUT;
        int room = Math.min(deepest, openRun(marker.node(), out));
        for (int depth = 1; depth <= room; depth += depth < 4 || depth == room - 1 ? 1 : 2) {
            for (int width : WIDTHS) {
                Cut cut = box(out, across, depth, width);
                if (cut.moves().isEmpty()) {
                    break;
                }
                best = better(best, cut);
            }
        }
        return best;
    }

    /** Goes out, across and back until it meets the border. One that a foe could reach is no cut. */
    private Cut box(Direction out, Direction across, int depth, int width) {
        List<Direction> ways = new ArrayList<>();
        List<Cell> nodes = new ArrayList<>();
        Cell at = marker.node();
        double steps = 0;
        do {
            Direction way = ways.size() < depth ? out : ways.size() < depth + width ? across : out.opposite();
            steps += (field.isAsh(at.next(way)) ? 2.0 : 1.0) * Field.TILE / Pen.FAST.speed();
            at = at.next(way, 2);
            ways.add(way);
            nodes.add(at);
        } while (field.at(at) == Ground.OPEN);

        if (field.at(at) != Ground.BORDER || !isSafe(nodes, steps)) {
            return NO_CUT;
        }
        int widest = ways.size() > depth + width ? width : WIDTHS.get(WIDTHS.size() - 1);
        int area = 0;
        for (Cell node : nodes.subList(0, depth)) {
            area += Math.min(widest, openRun(node, across));
        }
        if (isSafe(nodes, 2 * steps) && !meetsSpark(at, 2 * steps)) {
            return new Cut(ways, Pen.SLOW, 5 * area / 3);
        }
        return new Cut(ways, Pen.FAST, meetsSpark(at, steps) ? 0 : area);
    }

    private boolean meetsSpark(Cell end, double steps) {
        double pixels = Math.max(0, steps - round.frozen()) * round.level().sparkSpeed();
        for (Spark spark : round.sparks()) {
            if (spark.nodeAfter(pixels).distanceTo(end) <= 2) {
                return true;
            }
        }
        return false;
    }

    private boolean isSafe(List<Cell> nodes, double steps) {
        for (Foe foe : round.foes()) {
            double reach = foe.reach(Math.max(0, caution * steps - round.frozen()));
            double x = foe.x();
            double y = foe.y();
            for (Cell node : nodes) {
                double dx = Field.x(node) - x;
                double dy = Field.y(node) - y;
                if (dx * dx + dy * dy < reach * reach) {
                    return false;
                }
            }
        }
        return true;
    }
}
