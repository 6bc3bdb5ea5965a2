package arcade.games.muncher;

import arcade.api.Button;
import arcade.games.testing.Bot;
import arcade.kit.Game;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Maze;
import arcade.kit.maze.Walker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/**
 * Decides once in each cell. As the muncher it heads for the best food that it can reach before any ghost, by a way with
 * room to escape. As a ghost it makes for the muncher, each player farther ahead of it, or away when it is edible.
 */
final class MuncherBot implements Bot<MuncherGame> {
    private static final int ROOM_ENOUGH = 12;
    private static final int FARTHEST = 18;
    private static final int COLUMNS = 30;
    private static final int CELLS = 23 * COLUMNS;
    private static final double NEVER = 999;

    private final int player;
    private Cell decidedAt;

    MuncherBot() {
        this(1);
    }

    MuncherBot(int player) {
        this.player = player;
    }

    @Override
    public Set<Button> buttons(MuncherGame game) {
        Hunt hunt = game.hunt();
        Ghost own = null;
        for (Ghost ghost : hunt.ghosts()) {
            own = ghost.player() == player ? ghost : own;
        }
        Walker walker = own == null ? hunt.muncher().walker() : own.walker();
        Cell here = walker.nearestCell();
        if (!game.isRunning() || (here.equals(decidedAt) && (walker.isMoving() || game.steps() % 8 != 0))) {
            return Set.of();
        }
        decidedAt = here;
        return Set.of((own == null ? forage(hunt, walker) : pursue(hunt, own)).button());
    }

    private static Direction pursue(Hunt hunt, Ghost ghost) {
        Board board = hunt.board();
        Cell here = ghost.walker().nearestCell();
        Cell goal = hunt.muncher().cell();
        for (int lead = 0; lead < 2 * (ghost.player() - 1) && here.distanceTo(goal) > 3; lead++) {
            goal = board.maze()
                    .next(goal, hunt.muncher().walker().facing())
                    .filter(board::isOpenToGhosts)
                    .orElse(goal);
        }
        Direction towards = board.maze()
                .routesTo(goal, board::isOpenToGhosts)
                .directionFrom(here)
                .orElse(Direction.UP);
        List<Direction> away = board.maze().exits(here, board::isOpenToGhosts);
        away.remove(towards);
        return ghost.isFrightened() && !away.isEmpty() ? away.get(0) : towards;
    }

    private static Direction forage(Hunt hunt, Walker walker) {
        double[] danger = danger(hunt);
        Direction best = walker.facing();
        double most = -1;
        for (Direction way : hunt.board().maze().exits(walker.nearestCell(), hunt.board()::isOpenToMuncher)) {
            double value = explore(hunt, walker, way, danger);
            if (value > most) {
                most = value;
                best = way;
            }
        }
        return best;
    }

    /** Rates a first move by the cells beyond it that the muncher can reach in safety. */
    private static double explore(Hunt hunt, Walker walker, Direction first, double[] danger) {
        Board board = hunt.board();
        Maze<Tile> maze = board.maze();
        double[] seconds = new double[CELLS];
        Arrays.fill(seconds, NEVER);
        List<Cell> reached = new ArrayList<>(List.of(walker.nearestCell()));
        seconds[index(walker.nearestCell())] = 0;
        double room = 0;
        double food = 0;
        for (int i = 0; i < reached.size(); i++) {
            Cell from = reached.get(i);
            for (Direction way : i == 0 ? List.of(first) : Direction.ALL) {
                Cell cell = maze.next(from, way).orElseThrow();
                double time = seconds[index(from)] + 1 / (hunt.pace().muncher() * board.footing(cell, way));
                if (seconds[index(cell)] == NEVER && isOpenAt(board, cell, time) && time + 0.25 < danger[index(cell)]) {
                    seconds[index(cell)] = time;
                    reached.add(cell);
                    double distance = time * hunt.pace().muncher();
                    room = maze.get(cell) == Tile.PELLET ? ROOM_ENOUGH : Math.max(room, distance);
                    food = Math.max(food, worth(hunt, cell) / distance);
                }
            }
        }
        return 100 * Math.min(room, ROOM_ENOUGH)
                + food * (first == walker.facing().opposite() ? 0.8 : 1);
    }

    private static boolean isOpenAt(Board board, Cell cell, double seconds) {
        Tile tile = board.maze().get(cell);
        boolean gate = tile == Tile.FIRST_GATE || tile == Tile.SECOND_GATE;
        boolean shutsFirst = gate && seconds * Game.SECOND > board.gateSteps();
        return board.isOpenToMuncher(cell) && tile != Tile.MIRROR && !shutsFirst;
    }

    /** Returns the seconds in which the nearest dangerous ghost could be in each cell. */
    private static double[] danger(Hunt hunt) {
        double[] danger = new double[CELLS];
        Arrays.fill(danger, NEVER);
        for (Ghost ghost : hunt.ghosts()) {
            boolean abroad = ghost.state() == Ghost.State.ROAMING || ghost.state() == Ghost.State.LEAVING;
            if (abroad && !(ghost.isFrightened() && isSafe(hunt))) {
                addReach(hunt, ghost, danger);
            }
        }
        Baron baron = hunt.baron();
        if (baron != null && !(baron.state() == Baron.State.FRIGHTENED && isSafe(hunt))) {
            for (int i = 0; i < CELLS; i++) {
                int row = i / COLUMNS;
                danger[i] = Math.min(danger[i], (baron.distanceTo(i % COLUMNS, row) - Baron.REACH) / baron.speed());
            }
        }
        return danger;
    }

    /** Lowers the times to those of one ghost. The computer's are taken not to turn back. */
    private static void addReach(Hunt hunt, Ghost ghost, double[] danger) {
        Maze<Tile> maze = hunt.board().maze();
        double secondsACell = (ghost.isFurious() ? 0.88 : 1) / hunt.pace().ghost();
        int[] moves = new int[CELLS];
        Cell start = ghost.walker().nearestCell();
        List<Cell> reached = new ArrayList<>(List.of(start));
        moves[index(start)] = 1;
        for (int i = 0; i < reached.size(); i++) {
            int from = index(reached.get(i));
            danger[from] = Math.min(danger[from], (moves[from] - 1) * secondsACell);
            for (Direction way : Direction.ALL) {
                Cell cell = maze.next(reached.get(i), way).orElseThrow();
                boolean back = i == 0
                        && ghost.player() == 0
                        && way == ghost.walker().facing().opposite();
                if (moves[index(cell)] == 0 && maze.get(cell).isCorridor() && !back && moves[from] < FARTHEST) {
                    moves[index(cell)] = moves[from] + 1;
                    reached.add(cell);
                }
            }
        }
    }

    private static boolean isSafe(Hunt hunt) {
        return hunt.frightSteps() > Game.SECOND / 2;
    }

    private static double worth(Hunt hunt, Cell cell) {
        Baron baron = hunt.baron();
        Tile tile = hunt.board().maze().get(cell);
        if (baron != null && baron.state() == Baron.State.FRIGHTENED) {
            return baron.distanceTo(cell.column(), cell.row()) < 2 ? 300 : 0;
        }
        if (baron != null && tile == Tile.PELLET) {
            return baron.state() == Baron.State.HUNTING && baron.cell().distanceTo(cell) < 14 ? 50 : 0;
        }
        for (Ghost ghost : hunt.ghosts()) {
            if (ghost.isFrightened()
                    && isSafe(hunt)
                    && ghost.walker().nearestCell().equals(cell)) {
                return 40;
            }
        }
        if (hunt.prize().isOut() && cell.equals(hunt.prize().walker().nearestCell())) {
            return 30;
        }
        return tile == Tile.KEY ? 10 : tile == Tile.DOT || tile == Tile.PELLET ? 1 : 0;
    }

    private static int index(Cell cell) {
        return cell.row() * COLUMNS + cell.column();
    }
}
