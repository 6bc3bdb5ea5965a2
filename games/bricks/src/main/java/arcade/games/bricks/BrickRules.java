package arcade.games.bricks;

import arcade.kit.Game;
import arcade.kit.Randoms;
import arcade.kit.World;
import arcade.kit.maze.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** What each kind of brick does when it is hit, and what roots and turrets do in the meantime. */
final class BrickRules {
    static final int GROWTH_STEPS = 2 * Game.SECOND;
    static final int TURRET_STEPS = 3 * Game.SECOND;

    /** The most vines that grow on one wall, so that they are no endless source of points. */
    static final int MAX_GROWTH = 40;

    private static final int FUSE_STEPS = 5;
    private static final int ROOT_REACH = 2;

    private final Court court;
    private final Wall wall;
    private final World world;
    private final RandomGenerator random;
    private int age;
    private int grown;
    private int fuses;

    BrickRules(Court court, World world, RandomGenerator random) {
        this.court = court;
        this.world = world;
        this.random = random;
        wall = court.wall();
    }

    /** Is called for each step in which a ball is in play. */
    void step() {
        age++;
        if (age % GROWTH_STEPS == 0 && grown < MAX_GROWTH) {
            grow();
        }
        if (age % TURRET_STEPS == 0 && wall.has(Brick.TURRET)) {
            Cell turret = Randoms.pick(wall.bricks().findAll(Brick.TURRET), random);
            court.dropSpark(Wall.centerX(turret), Wall.centerY(turret), 0);
        }
    }

    private void grow() {
        List<Cell> free = new ArrayList<>();
        for (Cell root : wall.bricks().findAll(Brick.ROOT)) {
            for (Cell cell : around(root, ROOT_REACH)) {
                if (court.isFree(cell)) {
                    free.add(cell);
                }
            }
        }
        if (!free.isEmpty()) {
            grown++;
            build(Randoms.pick(free, random), Brick.VINE);
        }
    }

    /** Lets roots grow their full number of vines again. */
    void renewGrowth() {
        grown = 0;
    }

    void build(Cell cell, Brick brick) {
        wall.set(cell, brick);
        court.report(new GameEvent.Built(brick, cell));
    }

    /** Hits whatever is in a cell, for a player. A hard hit breaks a tough brick at once. */
    void hit(Cell cell, boolean hard, int player) {
        Brick brick = wall.get(cell);
        if (brick == Brick.NONE) {
            return;
        }
        if (brick.isBreakable()) {
            wall.set(cell, hard ? Brick.NONE : brick.afterHit());
            court.noteProgress();
        }
        boolean broken = wall.get(cell) == Brick.NONE;
        court.report(new GameEvent.Hit(brick, cell, player, broken ? court.countBroken(brick, cell) : 0));
        if (brick == Brick.BOMB) {
            lightFuse(around(cell, 1), player);
        } else if (brick == Brick.KEY) {
            wall.bricks().findAll(Brick.LOCK).forEach(lock -> build(lock, Brick.UNLOCKED));
        } else if (brick == Brick.ROOT && !wall.has(Brick.ROOT)) {
            lightFuse(wall.bricks().findAll(Brick.VINE), player);
        }
    }

    private void lightFuse(List<Cell> cells, int player) {
        fuses++;
        world.after(FUSE_STEPS, () -> {
            fuses--;
            cells.forEach(cell -> hit(cell, true, player));
        });
    }

    /** Says whether cells are about to be hit, so that the wall must not move yet. */
    boolean isFuseBurning() {
        return fuses > 0;
    }

    private static List<Cell> around(Cell middle, int reach) {
        List<Cell> cells = new ArrayList<>();
        for (int row = middle.row() - reach; row <= middle.row() + reach; row++) {
            for (int column = middle.column() - reach; column <= middle.column() + reach; column++) {
                cells.add(new Cell(column, row));
            }
        }
        return cells;
    }
}
