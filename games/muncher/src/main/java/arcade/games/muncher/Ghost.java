package arcade.games.muncher;

import arcade.kit.Game;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Maze;
import arcade.kit.maze.Routes;
import arcade.kit.maze.Walker;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One ghost's round: out of the pen, through the maze, and home again as a pair of eyes. */
final class Ghost {
    enum State {
        PENNED,
        LEAVING,
        ROAMING,
        EYES
    }

    private static final int RECOVERY = 2 * Game.SECOND;
    private static final double EYES_SPEED = 13;
    private static final double SLOW = 0.6;
    private static final double FURY = 1.12;

    private final Personality personality;
    private final Hunt hunt;
    private final Maze<Tile> maze;
    private final Walker walker;
    private final Routes toBed;
    private final Routes toPorch;
    private State state;
    private int wait;
    private boolean frightened;
    private int player;
    private @Nullable Direction wish;

    /** Makes a ghost that waits in its bed for some steps. With no wait it starts on the porch. */
    Ghost(Personality personality, Hunt hunt, Routes toBed, Routes toPorch, int wait) {
        this.personality = personality;
        this.hunt = hunt;
        this.toBed = toBed;
        this.toPorch = toPorch;
        this.wait = wait;
        maze = hunt.board().maze();
        state = wait == 0 ? State.ROAMING : State.PENNED;
        Cell start = (wait == 0 ? toPorch : toBed).cells().get(0);
        walker = Walker.smooth(maze, start, 0, this::isOpen);
    }

    private boolean isOpen(Cell cell) {
        return state == State.ROAMING ? hunt.board().isOpenToGhosts(cell) : maze.get(cell) != Tile.WALL;
    }

    void step() {
        if (state == State.PENNED) {
            if (--wait > 0) {
                return;
            }
            state = State.LEAVING;
        }
        if (!walker.isMoving()) {
            chooseWay(walker.cell());
        }
        walker.setSpeed(speed());
        walker.step(this::chooseWay);
    }

    private double speed() {
        double usual = hunt.pace().ghost();
        if (state == State.EYES) {
            return EYES_SPEED;
        }
        if (frightened || state == State.LEAVING || maze.get(walker.nearestCell()) == Tile.TUNNEL) {
            return usual * SLOW;
        }
        return isFurious() ? usual * FURY : usual;
    }

    private void chooseWay(Cell cell) {
        if (state == State.ROAMING) {
            roam(cell);
            return;
        }
        Direction way =
                (state == State.EYES ? toBed : toPorch).directionFrom(cell).orElse(null);
        if (way != null) {
            walker.steer(way);
        } else if (state == State.EYES) {
            state = State.PENNED;
            wait = RECOVERY;
            walker.place(cell, Direction.UP);
        } else {
            state = State.ROAMING;
            roam(cell);
        }
    }

    /** The computer's ghosts never turn back of their own accord, which is what lets a player outwit them. */
    private void roam(Cell cell) {
        if (player > 0) {
            if (wish != null) {
                walker.steer(wish);
            }
            return;
        }
        List<Direction> ways = walker.waysOn();
        walker.steer(frightened ? ways.get(hunt.random().nextInt(ways.size())) : closest(cell, ways, target()));
    }

    private static Direction closest(Cell from, List<Direction> ways, Cell target) {
        Direction best = ways.get(0);
        int least = Integer.MAX_VALUE;
        for (Direction way : ways) {
            int dx = from.column() + way.dx() - target.column();
            int dy = from.row() + way.dy() - target.row();
            if (dx * dx + dy * dy < least) {
                least = dx * dx + dy * dy;
                best = way;
            }
        }
        return best;
    }

    /** Returns the cell that it makes for while it roams unafraid. */
    Cell target() {
        return hunt.isScattering() && !isFurious() ? personality.corner(maze) : personality.target(walker.cell(), hunt);
    }

    /** Hands it to a player, counted from 1, who steers it whenever it roams. */
    void giveTo(int player) {
        this.player = player;
    }

    /** Returns who steers it, or 0 for the computer. */
    int player() {
        return player;
    }

    /** Turns at the first chance, which may be when it next comes out of the pen. */
    void steer(Direction way) {
        wish = way;
        if (state == State.ROAMING) {
            walker.steer(way, Muncher.GRACE);
        }
    }

    void turnBack() {
        if (state == State.ROAMING && player == 0) {
            walker.steer(walker.facing().opposite());
        }
    }

    void frighten() {
        frightened = state != State.EYES;
        turnBack();
    }

    void calm() {
        frightened = false;
    }

    void sendHome() {
        frightened = false;
        state = State.EYES;
    }

    boolean isFurious() {
        return personality == Personality.HUNTER && player == 0 && hunt.board().foodLeft() <= Hunt.FURY_FOOD;
    }

    boolean isFrightened() {
        return frightened;
    }

    State state() {
        return state;
    }

    Personality personality() {
        return personality;
    }

    Walker walker() {
        return walker;
    }
}
