package arcade.games.blast;

import arcade.kit.Game;
import arcade.kit.Randoms;
import arcade.kit.maze.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** One round or level: the maze, and all that moves and lies in it. */
final class Board {
    /** The steps for which a figure is shown falling. */
    static final int FALL_STEPS = 50;

    /** The steps between eruptions. The vents take turns. */
    static final int VENT_INTERVAL = 2 * Game.SECOND;

    private static final int THROW_STEPS = 30;
    private static final int THROWN_RANGE = 3;

    final Arena arena;
    final RandomGenerator random;
    final Blasts blasts;
    final ClosingWall wall;
    final Distances distances;
    final List<Bomber> bombers = new ArrayList<>();
    final List<Monster> monsters = new ArrayList<>();

    private final @Nullable Power[] powers = new Power[Grid.SIZE];
    private final List<Cell> vents = new ArrayList<>();
    private final List<GameEvent> events = new ArrayList<>();
    private @Nullable Forecast forecast;
    private int forecastChanges;

    Board(Arena arena, int boxPercent, RandomGenerator random) {
        this.arena = arena;
        this.random = random;
        Ground[] grounds = new Ground[Grid.SIZE];
        for (Cell cell : Grid.CELLS) {
            grounds[Grid.index(cell)] = arena.ground(cell);
            if (arena.ground(cell) == Ground.VENT) {
                vents.add(cell);
            }
        }
        blasts = new Blasts(arena.blocks(boxPercent, random), grounds, events::add, this::burnPower);
        wall = new ClosingWall(blasts.blocks);
        distances = new Distances(blasts.blocks);
    }

    /** Adds the bomber of the next seat. */
    Bomber add(Loadout loadout) {
        Bomber bomber = new Bomber(this, bombers.size(), loadout);
        bombers.add(bomber);
        return bomber;
    }

    Monster add(Species species, Cell cell) {
        Monster monster = new Monster(this, species, cell);
        monsters.add(monster);
        return monster;
    }

    /** Shuts the ways out of each bomber's corner with boxes, so that nothing comes there before the bomber is ready. */
    void boxInBombers() {
        for (Bomber bomber : bombers) {
            for (Cell cell : Grid.CELLS) {
                if (cell.distanceTo(bomber.cell()) == 4 && blasts.isFree(cell)) {
                    blasts.blocks.set(cell, Block.BOX);
                }
            }
        }
    }

    /** Puts powers on some of the cells, at random and one on each. One that is put on a box shows when that is gone. */
    void scatter(List<Power> some, List<Cell> cells) {
        List<Cell> places = new ArrayList<>(cells);
        places.removeIf(cell -> powers[Grid.index(cell)] != null);
        Randoms.shuffle(places, random);
        for (int i = 0; i < Math.min(some.size(), places.size()); i++) {
            powers[Grid.index(places.get(i))] = some.get(i);
        }
    }

    private void burnPower(Blasts.Flame flame) {
        if (blasts.block(flame.cell()) == Block.NONE) {
            powers[Grid.index(flame.cell())] = null;
        }
    }

    /** Advances by a step, with an intent for each bomber. */
    void step(List<Intent> intents) {
        for (Bomber bomber : bombers) {
            bomber.step(intents.get(bomber.seat));
        }
        for (Monster monster : monsters) {
            if (monster.isAlive()) {
                monster.step();
            }
        }
        erupt();
        blasts.step(this::isOccupied);
        Cell slab = wall.land(now());
        if (slab != null) {
            blasts.crush(slab);
            report(new GameEvent(GameEvent.Kind.SLAB_LANDED, slab, null));
        }
        burnMonsters();
        // The seats take turns to come first, so that none wins every race for a power.
        for (int i = 0; i < bombers.size(); i++) {
            Bomber bomber = bombers.get((i + now()) % bombers.size());
            if (bomber.isAlive()) {
                collect(bomber);
                harm(bomber);
            }
        }
    }

    /** Advances by a step in which nobody moves or is harmed, so that the last flames of a round can die down. */
    void settle() {
        blasts.bombs().clear();
        blasts.step(cell -> false);
    }

    private void erupt() {
        Cell vent = stirringVent();
        if (vent != null && now() % VENT_INTERVAL == VENT_INTERVAL - 1) {
            blasts.lay(new Bomb(vent, null, 2, false, now()));
        }
    }

    /** Returns the vent that will erupt within a second, if one will. */
    @Nullable
    Cell stirringVent() {
        boolean soon = !vents.isEmpty() && now() % VENT_INTERVAL >= VENT_INTERVAL - Game.SECOND;
        return soon ? vents.get(now() / VENT_INTERVAL % vents.size()) : null;
    }

    /** Throws a bomb that is nobody's to a vacant cell, at random among those that are allowed. */
    void throwBomb(Cell from, Predicate<Cell> allowed) {
        List<Cell> places = new ArrayList<>(Grid.CELLS);
        places.removeIf(cell -> !allowed.test(cell) || !isVacant(cell));
        if (!places.isEmpty()) {
            Bomb bomb = new Bomb(from, null, THROWN_RANGE, false, now());
            bomb.moveTo(Randoms.pick(places, random), now(), THROW_STEPS);
            blasts.lay(bomb);
        }
    }

    private void burnMonsters() {
        // By index, because a jelly that is hit adds its halves.
        for (int i = 0; i < monsters.size(); i++) {
            Monster monster = monsters.get(i);
            Blasts.Flame flame = blasts.flameAt(monster.cell());
            Bomber by = flame == null ? null : flame.owner();
            if (by != null && monster.isAlive()) {
                monster.hit(by);
                if (monster.species == Species.KING && !monster.isAlive()) {
                    livingMonsters().forEach(subject -> subject.kill(by));
                }
            }
        }
    }

    private void collect(Bomber bomber) {
        Power power = powerAt(bomber.cell());
        if (power != null) {
            powers[Grid.index(bomber.cell())] = null;
            bomber.loadout.add(power);
            report(new GameEvent(GameEvent.Kind.COLLECTED, bomber.cell(), bomber, 0, power));
        }
    }

    private void harm(Bomber bomber) {
        boolean touched = false;
        for (Monster monster : monsters) {
            touched |= monster.isAlive() && monster.touches(bomber);
        }
        if (blasts.block(bomber.cell()) == Block.SLAB) {
            bomber.knockOut();
        } else if (touched || blasts.flameAt(bomber.cell()) != null) {
            bomber.hit();
        }
    }

    /** Returns the power that lies in the open on a cell. */
    @Nullable
    Power powerAt(Cell cell) {
        Power power = powers[Grid.index(cell)];
        return power != null && blasts.block(cell) == Block.NONE ? power : null;
    }

    /** Returns where a bomber who walks to a cell ends up. A warp pad works only while the opposite one is free. */
    Cell landing(Cell cell) {
        return blasts.ground(cell) == Ground.WARP && blasts.isFree(Grid.opposite(cell)) ? Grid.opposite(cell) : cell;
    }

    /** Says whether a cell has no block, bomb or living figure. */
    boolean isVacant(Cell cell) {
        return blasts.isFree(cell) && !isOccupied(cell);
    }

    private boolean isOccupied(Cell cell) {
        for (Bomber bomber : bombers) {
            if (bomber.isAlive() && bomber.cell().equals(cell)) {
                return true;
            }
        }
        for (Monster monster : monsters) {
            if (monster.isAlive() && monster.cell().equals(cell)) {
                return true;
            }
        }
        return false;
    }

    @Nullable
    Bomber nearestBomber(Cell cell) {
        Bomber nearest = null;
        for (Bomber bomber : livingBombers()) {
            if (nearest == null
                    || bomber.cell().distanceTo(cell) < nearest.cell().distanceTo(cell)) {
                nearest = bomber;
            }
        }
        return nearest;
    }

    List<Bomber> livingBombers() {
        List<Bomber> living = new ArrayList<>(bombers);
        living.removeIf(bomber -> !bomber.isAlive());
        return living;
    }

    List<Monster> livingMonsters() {
        List<Monster> living = new ArrayList<>(monsters);
        living.removeIf(monster -> !monster.isAlive());
        return living;
    }

    Forecast forecast() {
        if (forecast == null || forecastChanges != blasts.changes()) {
            forecast = new Forecast(blasts, null);
            forecastChanges = blasts.changes();
        }
        return forecast;
    }

    int now() {
        return blasts.now();
    }

    void report(GameEvent event) {
        events.add(event);
    }

    /** Returns what has happened since the last call. */
    List<GameEvent> takeEvents() {
        List<GameEvent> taken = List.copyOf(events);
        events.clear();
        return taken;
    }
}
