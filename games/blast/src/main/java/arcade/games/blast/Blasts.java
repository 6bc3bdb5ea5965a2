package arcade.games.blast;

import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Maze;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The blocks, the bombs and their flames. A {@link Forecast} runs a copy ahead, so it follows the same rules. */
final class Blasts {
    static final int FLAME_STEPS = 28;
    static final int CHAIN_DELAY = 5;
    private static final int KICK_PACE = 5;
    private static final int KEG_RANGE = 2;

    /** The fire on one cell. Its sides are the sum of {@link Direction#bit} for those on which it goes on. */
    record Flame(Cell cell, int sides, int until, @Nullable Bomber owner) {}

    final Maze<Block> blocks;
    private final Ground[] grounds;
    private final List<Bomb> bombs = new ArrayList<>();

    /** Oldest first. One that a newer flame has replaced on its cell stays here until its time is up. */
    private final Deque<Flame> burning = new ArrayDeque<>();

    private final @Nullable Flame[] flames = new Flame[Grid.SIZE];
    private final Consumer<GameEvent> events;
    private final Consumer<Flame> onFlame;
    private int now;
    private int changes;

    Blasts(Maze<Block> blocks, Ground[] grounds, Consumer<GameEvent> events, Consumer<Flame> onFlame) {
        this.blocks = blocks;
        this.grounds = grounds;
        this.events = events;
        this.onFlame = onFlame;
    }

    /** Returns a silent copy, which tells of the flames that there are and of all that follow. */
    Blasts copy(Consumer<Flame> onFlame) {
        Blasts copy = new Blasts(blocks.copy(), grounds, ignored -> {}, onFlame);
        copy.now = now;
        for (Bomb bomb : bombs) {
            copy.bombs.add(bomb.copy());
        }
        for (Flame flame : burning) {
            copy.ignite(flame);
        }
        return copy;
    }

    /** Advances by a step. Moving bombs stop before the cells that are occupied. */
    void step(Predicate<Cell> occupied) {
        now++;
        while (!burning.isEmpty() && burning.getFirst().until() <= now) {
            extinguish(burning.removeFirst().cell());
        }
        for (int i = 0; i < bombs.size(); i++) {
            Bomb bomb = bombs.get(i);
            if (now >= bomb.due) {
                bombs.remove(i--);
                explode(bomb);
            } else if (now >= bomb.arrival) {
                move(bomb, occupied);
            }
        }
    }

    private void extinguish(Cell cell) {
        Flame flame = flameAt(cell);
        if (flame != null && flame.until() <= now) {
            flames[Grid.index(cell)] = null;
            changes++;
            if (blocks.get(cell) == Block.BURNING) {
                blocks.set(cell, Block.NONE);
            }
        }
    }

    private void move(Bomb bomb, Predicate<Cell> occupied) {
        Direction way = bomb.sliding != null ? bomb.sliding : ground(bomb.cell).belt;
        if (way == null) {
            return;
        }
        Cell next = bomb.cell.next(way);
        if (isFree(next) && !occupied.test(next)) {
            bomb.moveTo(next, now, bomb.sliding != null ? KICK_PACE : Ground.BELT_PACE);
            catchFire(bomb);
        } else {
            bomb.sliding = null;
            bomb.moveTo(bomb.cell, now, Ground.BELT_PACE);
            changes++;
        }
    }

    private void catchFire(Bomb bomb) {
        if (flameAt(bomb.cell) != null) {
            bomb.due = Math.min(bomb.due, now + CHAIN_DELAY);
        }
    }

    private void explode(Bomb bomb) {
        changes++;
        events.accept(new GameEvent(GameEvent.Kind.EXPLODED, bomb.cell, bomb.owner, bomb.chain));
        int sides = 0;
        for (Direction way : Direction.ALL) {
            int reach = reach(bomb, way);
            sides |= reach > 0 ? way.bit() : 0;
            for (int distance = 1; distance <= reach; distance++) {
                burn(bomb.cell.next(way, distance), way.opposite().bit() | (distance < reach ? way.bit() : 0), bomb);
            }
        }
        burn(bomb.cell, sides, bomb);
    }

    /** Returns the number of cells that a bomb would burn on one side, as the blocks are now. */
    int reach(Bomb bomb, Direction way) {
        for (int distance = 1; distance <= bomb.range; distance++) {
            Cell cell = bomb.cell.next(way, distance);
            Block block = block(cell);
            if (block.isPermanent()) {
                return distance - 1;
            }
            if ((block != Block.NONE && !bomb.drills) || bombAt(cell) != null) {
                return distance;
            }
        }
        return bomb.range;
    }

    private void burn(Cell cell, int sides, Bomb source) {
        Flame older = flameAt(cell);
        Bomber owner = source.owner == null && older != null ? older.owner() : source.owner;
        ignite(new Flame(cell, older == null ? sides : sides | older.sides(), now + FLAME_STEPS, owner));
        if (blocks.get(cell) == Block.BOX) {
            blocks.set(cell, Block.BURNING);
            events.accept(new GameEvent(GameEvent.Kind.BOX_BROKEN, cell, source.owner));
        } else if (blocks.get(cell) == Block.KEG) {
            blocks.set(cell, Block.NONE);
            Bomb keg = new Bomb(cell, source.owner, KEG_RANGE, false, now);
            keg.keg = true;
            bombs.add(keg);
        }
        Bomb hit = bombAt(cell);
        if (hit != null) {
            hit.chain = source.chain + 1;
            catchFire(hit);
        }
    }

    private void ignite(Flame flame) {
        flames[Grid.index(flame.cell())] = flame;
        burning.add(flame);
        onFlame.accept(flame);
    }

    /** Lays a bomb if its cell is free, and says whether it was. */
    boolean lay(Bomb bomb) {
        if (!isFree(bomb.cell)) {
            return false;
        }
        bombs.add(bomb);
        catchFire(bomb);
        changes++;
        events.accept(new GameEvent(GameEvent.Kind.LAID, bomb.cell, bomb.owner));
        return true;
    }

    void kick(Bomb bomb, Direction way) {
        bomb.sliding = way;
        bomb.arrival = now;
        changes++;
    }

    /** Puts a slab on a cell, in place of any block or bomb. */
    void crush(Cell cell) {
        blocks.set(cell, Block.SLAB);
        bombs.remove(bombAt(cell));
        changes++;
    }

    /** Returns the block on a cell. All beyond the edges is brick. */
    Block block(Cell cell) {
        return Grid.contains(cell) ? blocks.get(cell) : Block.BRICK;
    }

    Ground ground(Cell cell) {
        return grounds[Grid.index(cell)];
    }

    /** Says whether a cell has neither a block nor a bomb. */
    boolean isFree(Cell cell) {
        return block(cell) == Block.NONE && bombAt(cell) == null;
    }

    @Nullable
    Bomb bombAt(Cell cell) {
        for (int i = 0; i < bombs.size(); i++) {
            if (bombs.get(i).cell.equals(cell)) {
                return bombs.get(i);
            }
        }
        return null;
    }

    @Nullable
    Flame flameAt(Cell cell) {
        return flames[Grid.index(cell)];
    }

    List<Bomb> bombs() {
        return bombs;
    }

    int now() {
        return now;
    }

    /** Returns a number that changes whenever a forecast becomes out of date. */
    int changes() {
        return changes;
    }
}
