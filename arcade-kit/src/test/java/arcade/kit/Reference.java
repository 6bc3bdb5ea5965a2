package arcade.kit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** The rules of a move by brute force: each pixel step tries every box, with no grid and no skipping. */
final class Reference {
    private static final double UNIT = 65_536;

    /** An actor or a tile. Its numbers are multiples of 1/65,536, which doubles hold exactly. */
    record Box(int id, int tile, double x, double y, double width, double height) {
        Box shifted(double dx, double dy) {
            return new Box(id, tile, x + dx, y + dy, width, height);
        }

        boolean overlaps(Box other) {
            return x < other.x + other.width
                    && other.x < x + width
                    && y < other.y + other.height
                    && other.y < y + height;
        }

        /** Returns how far this box would have to go away from its side to be clear of the other. */
        double depth(Side side, Box other) {
            return switch (side) {
                case LEFT -> other.x + other.width - x;
                case RIGHT -> x + width - other.x;
                case TOP -> other.y + other.height - y;
                case BOTTOM -> y + height - other.y;
            };
        }

        String name() {
            return id + "/" + tile;
        }
    }

    private record Hit(Box box, int stage, double gapX, double gapY, Side side) {}

    final List<String> contacts = new ArrayList<>();
    Box mover;
    boolean alive = true;

    private final List<Box> boxes;
    private final BiFunction<Box, Side, Answer> handler;
    private final Map<String, Answer> answers = new HashMap<>();
    private final Map<String, Side> sides = new HashMap<>();
    private boolean stopX;
    private boolean stopY;

    Reference(Box mover, List<Box> boxes, BiFunction<Box, Side, Answer> handler) {
        this.mover = mover;
        this.boxes = boxes;
        this.handler = handler;
    }

    void move(double dx, double dy) {
        long steps = (long) Math.max(1, Math.ceil(Math.max(Math.abs(dx), Math.abs(dy))));
        for (long i = 1; i <= steps && alive && !(stopX && stopY); i++) {
            step(stopX ? 0 : part(dx, i, steps), stopY ? 0 : part(dy, i, steps));
        }
    }

    private static double part(double distance, long step, long steps) {
        long units = (long) (distance * UNIT);
        long part = units * step / steps - units * (step - 1) / steps;
        return (double) part / UNIT;
    }

    private void step(double dx, double dy) {
        double reachX = Math.abs(dx);
        double reachY = Math.abs(dy);
        for (Hit hit : hits(dx, dy)) {
            boolean reached = hit.stage == 2
                    ? hit.box.overlaps(mover.shifted(Math.copySign(reachX, dx), Math.copySign(reachY, dy)))
                    : hit.gapX <= reachX && hit.gapY <= reachY;
            if (!reached) {
                continue;
            }
            Answer answer = ask(hit);
            if (answer == Answer.DEAD) {
                alive = false;
                return;
            }
            if (hit.stage == 0 && mover.shifted(dx, dy).depth(hit.side, hit.box) <= mover.depth(hit.side, hit.box)) {
                continue;
            }
            if (answer == Answer.STOP || answer == Answer.STOP_X) {
                stopX = true;
                reachX = Math.min(reachX, hit.gapX);
            }
            if (answer == Answer.STOP || answer == Answer.STOP_Y) {
                stopY = true;
                reachY = Math.min(reachY, hit.gapY);
            }
        }
        mover = mover.shifted(Math.copySign(reachX, dx), Math.copySign(reachY, dy));
    }

    private Answer ask(Hit hit) {
        String name = hit.box.name();
        if (!answers.containsKey(name)) {
            contacts.add(name + " " + hit.side + (hit.stage == 2 ? " corner" : ""));
            answers.put(name, handler.apply(hit.box, hit.side));
            sides.put(name, hit.side);
        }
        return answers.get(name) == slide(sides.get(name)) ? slide(hit.side) : answers.get(name);
    }

    static Answer slide(Side side) {
        return side.isLeftOrRight() ? Answer.STOP_X : Answer.STOP_Y;
    }

    private List<Hit> hits(double dx, double dy) {
        Side aheadX = dx > 0 ? Side.RIGHT : Side.LEFT;
        Side aheadY = dy > 0 ? Side.BOTTOM : Side.TOP;
        Box afterX = mover.shifted(dx, 0);
        Box afterY = mover.shifted(0, dy);
        Box afterBoth = mover.shifted(dx, dy);
        List<Hit> hits = new ArrayList<>();
        for (Box box : boxes) {
            if (box.overlaps(mover)) {
                Side side = List.of(aheadY.opposite(), aheadY, aheadX.opposite(), aheadX).stream()
                        .min(Comparator.comparingDouble(candidate -> mover.depth(candidate, box)))
                        .orElseThrow();
                hits.add(new Hit(box, 0, 0, 0, side));
            } else if (box.overlaps(afterX)) {
                hits.add(new Hit(box, 1, Math.abs(mover.depth(aheadX, box)), 0, aheadX));
            } else if (box.overlaps(afterY)) {
                hits.add(new Hit(box, 1, 0, Math.abs(mover.depth(aheadY, box)), aheadY));
            } else if (box.overlaps(afterBoth)) {
                double gapX = Math.abs(mover.depth(aheadX, box));
                double gapY = Math.abs(mover.depth(aheadY, box));
                hits.add(new Hit(box, 2, gapX, gapY, gapX / Math.abs(dx) > gapY / Math.abs(dy) ? aheadX : aheadY));
            }
        }
        hits.sort(Comparator.comparingInt(Hit::stage)
                .thenComparingDouble(hit -> hit.gapX + hit.gapY)
                .thenComparingInt(hit -> hit.box.id)
                .thenComparingInt(hit -> hit.box.tile));
        return hits;
    }
}
