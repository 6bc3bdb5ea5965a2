package arcade.games.muncher;

import arcade.api.Button;
import arcade.games.testing.Bot;
import arcade.kit.Game;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Maze;
import arcade.kit.maze.Walker;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Once in each cell, heads for the best food that it can reach before any ghost, by a way with room to escape. */
final class MuncherBot implements Bot<MuncherGame> {
    private static final int ROOM_ENOUGH = 14;

    private Cell decidedAt;

    @Override
    public Set<Button> buttons(MuncherGame game) {
        Hunt hunt = game.hunt();
        Walker walker = hunt.muncher().walker();
        Cell here = walker.nearestCell();
        if (!game.isRunning() || (here.equals(decidedAt) && (walker.isMoving() || game.steps() % 8 != 0))) {
            return Set.of();
        }
        decidedAt = here;

        Maze<Tile> maze = hunt.maze();
        Predicate<Cell> corridor = cell -> maze.get(cell).isCorridor();
        Map<Cell, Integer> danger = danger(hunt, corridor);
        double ghostCellsPerCell = 1.05 * hunt.pace().ghost() / hunt.pace().muncher();
        Direction best = walker.facing();
        double most = -1;
        for (Direction way : maze.exits(here, corridor)) {
            Map<Cell, Integer> safe = new HashMap<>(Map.of(here, 0));
            Deque<Cell> queue = new ArrayDeque<>(List.of(here));
            int room = 0;
            double food = 0;
            while (!queue.isEmpty()) {
                Cell from = queue.remove();
                int distance = safe.get(from) + 1;
                for (Direction onward : distance == 1 ? List.of(way) : maze.exits(from, corridor)) {
                    Cell cell = maze.next(from, onward).orElseThrow();
                    if (distance * ghostCellsPerCell + 1.5 < danger.getOrDefault(cell, 999)
                            && safe.putIfAbsent(cell, distance) == null) {
                        queue.add(cell);
                        room = maze.get(cell) == Tile.PELLET ? ROOM_ENOUGH : Math.max(room, distance);
                        food = Math.max(food, worth(hunt, cell) / distance);
                    }
                }
            }
            double value = 100 * Math.min(room, ROOM_ENOUGH)
                    + food * (way == walker.facing().opposite() ? 0.9 : 1);
            if (value > most) {
                most = value;
                best = way;
            }
        }
        return Set.of(best.button());
    }

    /** Returns the moves in which the nearest dangerous ghost could be in each cell. */
    private static Map<Cell, Integer> danger(Hunt hunt, Predicate<Cell> corridor) {
        Map<Cell, Integer> danger = new HashMap<>();
        Deque<Cell> queue = new ArrayDeque<>();
        for (Ghost ghost : hunt.ghosts()) {
            boolean abroad = ghost.state() == Ghost.State.ROAMING || ghost.state() == Ghost.State.LEAVING;
            if (abroad && !isPrey(hunt, ghost)) {
                danger.put(ghost.walker().nearestCell(), 0);
                queue.add(ghost.walker().nearestCell());
            }
        }
        while (!queue.isEmpty()) {
            Cell from = queue.remove();
            for (Direction way : hunt.maze().exits(from, corridor)) {
                Cell cell = hunt.maze().next(from, way).orElseThrow();
                if (danger.putIfAbsent(cell, danger.get(from) + 1) == null) {
                    queue.add(cell);
                }
            }
        }
        return danger;
    }

    private static boolean isPrey(Hunt hunt, Ghost ghost) {
        return ghost.isFrightened() && hunt.frightSteps() > Game.SECOND;
    }

    private static double worth(Hunt hunt, Cell cell) {
        for (Ghost ghost : hunt.ghosts()) {
            if (isPrey(hunt, ghost) && ghost.walker().nearestCell().equals(cell)) {
                return 40;
            }
        }
        if (hunt.fruitSteps() > 0 && cell.equals(hunt.plate())) {
            return 30;
        }
        Tile tile = hunt.maze().get(cell);
        return tile == Tile.DOT || tile == Tile.PELLET ? 1 : 0;
    }
}
