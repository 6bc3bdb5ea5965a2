package arcade.games.blast;

import arcade.kit.Game;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import org.jspecify.annotations.Nullable;

/** A person's or the computer's figure. */
final class Bomber extends Figure {
    static final int GHOST_RELOAD = 6 * Game.SECOND;
    private static final int GHOST_PACE = 15;
    private static final int SHIELD_GRACE = 3 * Game.SECOND / 2;
    private static final int RETURN_GRACE = 3 * Game.SECOND;

    enum State {
        ALIVE,
        DOWN,
        /** Out, but floating over the maze with a small bomb now and then. */
        GHOST
    }

    /** Counted from 0. */
    final int seat;

    final Loadout loadout;
    private final Steering steering = new Steering();
    private State state = State.ALIVE;
    private Direction facing = Direction.DOWN;
    private boolean carried;
    private int reloadedAt;

    Bomber(Board board, int seat, Loadout loadout) {
        super(board, Grid.CORNERS.get(seat));
        this.seat = seat;
        this.loadout = loadout;
    }

    @Override
    boolean canEnter(Cell cell) {
        return state == State.GHOST ? Grid.contains(cell) : board.blasts.isFree(cell) || isOwnBombCell(cell);
    }

    private boolean isOwnBombCell(Cell cell) {
        return cell.equals(cell()) && board.blasts.block(cell) == Block.NONE;
    }

    boolean canGoOrKick(Direction way) {
        return walker.canGo(way) || kickable(way) != null;
    }

    /** Returns the bomb on one side, if this bomber can kick it from there. */
    @Nullable
    Bomb kickable(Direction way) {
        boolean can = isAlive() && loadout.has(Power.KICK) && board.isVacant(cell().next(way, 2));
        return can ? board.blasts.bombAt(cell().next(way)) : null;
    }

    void step(Intent intent) {
        if (state == State.DOWN) {
            return;
        }
        if (intent.bomb() && hasBomb() && board.blasts.lay(bombAt(cell())) && state == State.GHOST) {
            reloadedAt = board.now() + GHOST_RELOAD;
        }
        Direction way = steering.choose(this, intent);
        carried &= way == null && intent.pressed().isEmpty();
        if (way != null) {
            facing = way;
        } else if (!isBetweenCells() && !intent.pressed().isEmpty()) {
            facing = intent.pressed().get(0);
        }
        if (state == State.GHOST) {
            advance(way, GHOST_PACE);
        } else {
            walk(way);
        }
    }

    private void walk(@Nullable Direction chosen) {
        Direction way = chosen;
        if (isBetweenCells()) {
            if (board.blasts.block(walker.ahead()) == Block.SLAB) {
                way = walker.facing().opposite();
            }
        } else if (way == null) {
            Ground ground = board.blasts.ground(cell());
            carried = ground.belt != null;
            way = ground == Ground.ICE && walker.isMoving() ? walker.facing() : ground.belt;
        } else {
            Bomb bomb = kickable(way);
            if (bomb != null) {
                board.blasts.kick(bomb, way);
                board.report(new GameEvent(GameEvent.Kind.KICKED, bomb.cell, this));
            }
        }
        if (advance(way, carried ? Ground.BELT_PACE : loadout.pace())) {
            warp();
        }
    }

    private void warp() {
        Cell landing = board.landing(cell());
        if (!landing.equals(cell())) {
            board.report(new GameEvent(GameEvent.Kind.WARPED, cell(), this));
            walker.place(landing, facing);
            steering.forgetTaps();
        }
    }

    /** Returns the bomb that it would lay on a cell. */
    Bomb bombAt(Cell cell) {
        return isAlive()
                ? new Bomb(cell, this, loadout.range(), loadout.has(Power.DRILL), board.now())
                : new Bomb(cell, this, 1, false, board.now());
    }

    boolean hasBomb() {
        if (!isAlive()) {
            return reloadLeft() == 0;
        }
        int laid = 0;
        for (Bomb bomb : board.blasts.bombs()) {
            laid += bomb.owner == this && !bomb.keg ? 1 : 0;
        }
        return laid < loadout.bombs();
    }

    /** Returns the steps until a ghost has its next bomb. */
    int reloadLeft() {
        return Math.max(0, reloadedAt - board.now());
    }

    /** Takes a hit from a flame or a monster. */
    void hit() {
        if (isSafe()) {
            return;
        }
        if (loadout.remove(Power.SHIELD)) {
            safeUntil = board.now() + SHIELD_GRACE;
            board.report(new GameEvent(GameEvent.Kind.SHIELD_LOST, cell(), this));
        } else {
            knockOut();
        }
    }

    void knockOut() {
        state = State.DOWN;
        downAt = board.now();
        steering.forgetTaps();
        board.report(new GameEvent(GameEvent.Kind.KNOCKED_OUT, cell(), this));
    }

    /** Comes back in its corner, and is safe for a while. */
    void revive() {
        state = State.ALIVE;
        facing = Direction.DOWN;
        walker.place(Grid.CORNERS.get(seat), facing);
        safeUntil = board.now() + RETURN_GRACE;
    }

    void becomeGhost() {
        state = State.GHOST;
        reloadedAt = board.now() + GHOST_RELOAD / 2;
    }

    State state() {
        return state;
    }

    boolean isAlive() {
        return state == State.ALIVE;
    }

    Direction facing() {
        return facing;
    }
}
