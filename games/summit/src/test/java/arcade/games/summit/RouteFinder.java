package arcade.games.summit;

import arcade.games.summit.Thing.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Searches, by weighted A*, for a {@link Route} that takes a level's star and keys and reaches its end without a fall. */
final class RouteFinder {
    private static final int MOST_NODES = 500_000;
    private static final int FAR = 10_000;

    // Costs, in slots.
    private static final double CELL = 1.3;
    private static final double STROKE = 1.2;
    private static final double GEM = -4;

    private record Node(
            Climb climb,
            int direction,
            char stroke,
            @Nullable Node before,
            double cost,
            double estimate) {}

    /** A thing to reach, and each cell's distance from it through the air. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Target(int index, int[] distances) {}

    private final Level level;
    private final List<Target> targets = new ArrayList<>();

    RouteFinder(Level level) {
        this.level = level;
        for (int i = 0; i < level.things().size(); i++) {
            if (Set.of(Kind.STAR, Kind.KEY, Kind.FLAG, Kind.BEACON)
                    .contains(level.things().get(i).kind())) {
                targets.add(new Target(i, distancesFrom(level.things().get(i).home())));
            }
        }
        int start = cellOf(level.first(Kind.START).home());
        targets.sort(Comparator.comparingInt(target -> isEnd(target) ? FAR : target.distances()[start]));
    }

    private boolean isEnd(Target target) {
        return !level.things().get(target.index()).kind().isKept();
    }

    private int cellOf(Box box) {
        int row = Math.max(0, Math.min(level.rows() - 1, Tile.cell(box.bottom() - Climber.HEIGHT / 2.0)));
        return row * level.columns() + Tile.cell(box.centerX());
    }

    private int[] distancesFrom(Box box) {
        int columns = level.columns();
        int[] distances = new int[columns * level.rows()];
        Arrays.fill(distances, FAR);
        distances[cellOf(box)] = 0;
        Deque<Integer> open = new ArrayDeque<>(List.of(cellOf(box)));
        while (!open.isEmpty()) {
            int cell = open.removeFirst();
            for (int[] way : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                int column = cell % columns + way[0];
                int row = cell / columns + way[1];
                int next = row * columns + column;
                if (row >= 0 && row < level.rows() && !level.tile(column, row).isSolid() && distances[next] == FAR) {
                    distances[next] = distances[cell] + 1;
                    open.addLast(next);
                }
            }
        }
        return distances;
    }

    Route find() {
        PriorityQueue<Node> open = new PriorityQueue<>(Comparator.comparingDouble(Node::estimate));
        Set<Long> seen = new HashSet<>();
        Node nearest = new Node(new Climb(level), 0, '.', null, 0, 0);
        open.add(nearest);
        while (!open.isEmpty() && seen.size() < MOST_NODES) {
            Node node = open.remove();
            if (node.climb().state() == Climb.State.ARRIVED) {
                return routeTo(node);
            }
            if (cellsLeft(node.climb()) < cellsLeft(nearest.climb())) {
                nearest = node;
            }
            // A bot is not asked for the first step of a run.
            for (char stroke : (node.before() == null ? "." : ".><^v").toCharArray()) {
                Node next = after(node, stroke);
                if (next != null && seen.add(key(next))) {
                    open.add(next);
                }
            }
        }
        Climber stuck = nearest.climb().climber();
        throw new AssertionError("No route gets past column " + Tile.cell(stuck.x()) + ", row " + Tile.cell(stuck.y()));
    }

    private @Nullable Node after(Node node, char stroke) {
        int direction = Route.latch(node.direction(), stroke);
        if (direction == node.direction() && (stroke == '<' || stroke == '>')) {
            return null;
        }
        Climb climb = new Climb(node.climb());
        double cost = node.cost() + 1 + (stroke == '.' ? 0 : STROKE);
        for (int step = 0; step < Route.SLOT && climb.state() == Climb.State.CLIMBING; step++) {
            for (GameEvent event : climb.step(Route.input(direction, stroke, step))) {
                cost += event.type() == GameEvent.Type.GEM ? GEM : 0;
            }
        }
        boolean early = climb.state() == Climb.State.ARRIVED && climb.count(Kind.STAR) == 0;
        if (early || climb.state() == Climb.State.FALLEN) {
            return null;
        }
        return new Node(climb, direction, stroke, node, cost, cost + CELL * cellsLeft(climb));
    }

    private int cellsLeft(Climb climb) {
        int cells = 0;
        int from = cellOf(climb.climber().box());
        for (Target target : targets) {
            if (climb.isThere(target.index())) {
                // The detour to a target is longer than it looks, so one that has been reached counts for more.
                cells += target.distances()[from] + 20;
                from = cellOf(level.things().get(target.index()).home());
            }
        }
        return cells;
    }

    /** Returns a number that is the same for states that are much alike. Time counts only near things that keep it. */
    private long key(Node node) {
        Climb climb = node.climb();
        Climber climber = climb.climber();
        boolean timed = false;
        for (Thing thing : level.things()) {
            boolean moves = thing.kind() == Kind.CLOUD
                    || thing.path().dx() != 0
                    || thing.path().dy() != 0;
            timed |= moves && thing.comesNear(climber.x(), 64);
        }
        long[] parts = {
            Math.round(climber.x() / 5),
            Math.round(climber.y() / 5),
            Math.round(climber.speedX()),
            Math.round(climber.speedY() / 1.5),
            node.direction(),
            (climber.hasFeather() ? 1 : 0) + (climber.isOnGround() ? 2 : 0) + (climber.isClinging() ? 4 : 0),
            climb.count(Kind.STAR) + 2L * climb.count(Kind.KEY),
            timed ? climb.time() / Route.SLOT % 24 / (climber.isOnGround() ? 1 : 2) : 0,
            climb.state() == Climb.State.ARRIVED ? 1 : 0
        };
        long key = 0;
        for (long part : parts) {
            key = key * 1_000_003 + part;
        }
        return key;
    }

    private static Route routeTo(Node end) {
        StringBuilder strokes = new StringBuilder();
        for (Node node = end; node.before() != null; node = node.before()) {
            strokes.append(node.stroke());
        }
        return new Route(strokes.reverse().toString());
    }
}
