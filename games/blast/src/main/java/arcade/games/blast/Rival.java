package arcade.games.blast;

import arcade.api.SeededRandom;
import arcade.kit.Game;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * The computer's play for one bomber, with the same buttons as a person's. On each cell it lays a bomb if that does
 * some good and leaves a way out, and otherwise heads for the shelter that is worth most.
 */
final class Rival {
    private static final int IDLE_STEPS = 6;

    /** The steps at the start of a round in which it cares more for boxes than for prey. */
    private static final int GATHERING = 20 * Game.SECOND;

    // What a cell is worth, in steps of walking.
    private static final int POWER_WORTH = 220;
    private static final int BOX_WORTH = 45;
    private static final int PREY_WORTH = 22;
    private static final int DEAD_END_COST = 150;
    private static final int SAME_GOAL_WORTH = 20;
    private static final int NOISE = 50;

    private final Bomber self;
    private final Board board;
    private final Skill skill;
    private final RandomGenerator random;

    /** A random worth for each cell that changes now and then, so that no two rivals stay in a stalemate. */
    private final int[] noise = new int[Grid.SIZE];

    private final List<Cell> preyCells = new ArrayList<>();
    private int noiseUntil;
    private Cell goal;
    private int restUntil;
    private boolean paused;
    private boolean fleeing;

    Rival(Bomber self, Skill skill, long seed) {
        this.self = self;
        this.skill = skill;
        board = self.board;
        random = SeededRandom.of(seed);
        goal = self.cell();
    }

    /** Returns this step's buttons against the other bombers. */
    Intent play() {
        if (!canAct()) {
            return Intent.NONE;
        }
        List<Bomber> others = board.livingBombers();
        others.remove(self);
        return play(others, cell -> false);
    }

    /** Returns this step's buttons against any prey, keeping off some cells. */
    Intent play(List<? extends Figure> prey, Predicate<Cell> avoided) {
        if (!canAct() || hesitates()) {
            return Intent.NONE;
        }
        preyCells.clear();
        prey.forEach(figure -> preyCells.add(figure.cell()));
        Direction escape = self.hasBomb() && board.blasts.isFree(self.cell()) ? attack(prey, avoided) : null;
        if (escape != null) {
            fleeing = true;
            return Intent.tap(escape, true);
        }
        Direction way = move(avoided);
        if (way == null) {
            restUntil = board.now() + (fleeing ? 1 : IDLE_STEPS);
        } else if (self.walker.canGo(way)) {
            // A danger that it walks into is no surprise, and needs no time to react to.
            fleeing = board.forecast().threatens(board.landing(self.cell().next(way)));
        }
        return Intent.tap(way, false);
    }

    private boolean canAct() {
        return self.isAlive() && !self.isBetweenCells();
    }

    private boolean hesitates() {
        boolean still = board.blasts.ground(self.cell()).isStill();
        boolean threatened = board.forecast().threatens(self.cell());
        if (threatened && !fleeing) {
            boolean lapse = random.nextInt(100) < skill.lapses;
            restUntil = board.now() + (lapse ? random.nextInt(Bomb.FUSE / 2, Bomb.FUSE + 30) : skill.reaction);
        } else if (!threatened && !paused && !board.wall.hasStarted()) {
            restUntil = board.now() + random.nextInt(skill.pause + 1);
        }
        fleeing = threatened;
        paused = still && board.now() < restUntil;
        return paused;
    }

    /** Returns the way to run from a bomb laid here, if one should be. */
    private @Nullable Direction attack(List<? extends Figure> prey, Predicate<Cell> avoided) {
        int distance = board.distances.toNearest(preyCells, self.cell());
        boolean near = distance <= self.loadout.range() + 2;
        boolean breaksBoxes = !fleeing && self.cell().equals(goal) && boxesHitFrom(goal) > 0;
        if (!near && !breaksBoxes) {
            return null;
        }
        Forecast forecast = new Forecast(board.blasts, self.bombAt(self.cell()));
        boolean threatens = false;
        boolean traps = false;
        for (Figure figure : prey) {
            if (forecast.threatens(figure.cell()) || figure.cell().distanceTo(self.cell()) <= 2) {
                threatens = true;
                traps |= skill.knowsTraps() && figure instanceof Bomber rival && isTrapped(rival, forecast);
            }
        }
        boolean presses = threatens && (!fleeing || skill.knowsTraps()) && random.nextInt(100) < skill.aggression;
        boolean wanted = breaksBoxes || traps || presses;
        if (!wanted) {
            return null;
        }
        boolean careful = board.now() < GATHERING || random.nextInt(100) < skill.caution;
        Paths paths = new Paths(self, forecast, careful ? avoided.or(cell -> isContested(cell, prey)) : avoided);
        Cell shelter = paths.nearestShelter();
        return shelter == null ? null : paths.firstMove(shelter);
    }

    /** Says whether another bomber could get to a cell first, and bar it with a bomb. */
    private boolean isContested(Cell cell, List<? extends Figure> prey) {
        int own = Math.min(3, board.distances.between(self.cell(), cell));
        for (Figure figure : prey) {
            if (figure instanceof Bomber && board.distances.between(figure.cell(), cell) < own) {
                return true;
            }
        }
        return false;
    }

    private boolean isTrapped(Bomber rival, Forecast forecast) {
        return new Paths(rival, forecast, self.cell()::equals).nearestShelter() == null;
    }

    private @Nullable Direction move(Predicate<Cell> avoided) {
        if (board.now() >= noiseUntil) {
            Arrays.setAll(noise, i -> random.nextInt(NOISE));
            noiseUntil = board.now() + 2 * Game.SECOND;
        }
        Paths paths = new Paths(self, board.forecast(), avoided);
        Cell best = null;
        int most = Integer.MIN_VALUE;
        boolean boxesLeft = board.blasts.blocks.count(Block.BOX) > 0;
        for (Cell cell : paths.reached()) {
            if (paths.isShelter(cell) && !avoided.test(cell)) {
                int worth = worth(cell) - (paths.arrival(cell) - board.now()) * (fleeing ? 6 : 1);
                int boxes = boxesLeft ? boxesHitFrom(cell) : 0;
                worth += boxes > 0 ? BOX_WORTH * (boxes + 2) : 0;
                if (worth > most) {
                    most = worth;
                    best = cell;
                }
            }
        }
        if (best == null) {
            return lastResort(paths);
        }
        goal = best;
        return paths.firstMove(best);
    }

    private int worth(Cell cell) {
        int distance = board.distances.toNearest(preyCells, cell);
        int worth = (cell.equals(goal) ? SAME_GOAL_WORTH : 0) + noise[Grid.index(cell)];
        worth += board.powerAt(cell) != null ? POWER_WORTH : 0;
        int perCell = board.now() < GATHERING ? PREY_WORTH / 4 : PREY_WORTH;
        worth -= perCell * Math.abs(distance - (self.hasBomb() ? 1 : 3));
        if (skill.knowsTraps() && distance <= 3 && exits(cell) <= 1) {
            worth -= DEAD_END_COST;
        }
        return worth - (board.wall.hasStarted() ? 2 * PREY_WORTH * cell.distanceTo(Grid.CENTER) : 0);
    }

    /** With no shelter in reach, it kicks a bomb away or goes where it will last longest. */
    private @Nullable Direction lastResort(Paths paths) {
        for (Direction way : Direction.ALL) {
            if (self.kickable(way) != null) {
                return way;
            }
        }
        Cell best = self.cell();
        for (Cell cell : paths.reached()) {
            int gain = deadlyFrom(cell) - deadlyFrom(best);
            if (gain > 0
                    || (gain == 0
                            && board.distances.toNearest(preyCells, cell)
                                    > board.distances.toNearest(preyCells, best))) {
                best = cell;
            }
        }
        return paths.firstMove(best);
    }

    private int deadlyFrom(Cell cell) {
        return Math.min(board.forecast().from(cell), board.wall.dueAt(cell));
    }

    private int exits(Cell cell) {
        return board.blasts.blocks.exits(cell, board.blasts::isFree).size();
    }

    /** Counts the boxes and kegs that a bomb on a cell would hit, and that no other is about to. */
    private int boxesHitFrom(Cell cell) {
        int boxes = 0;
        Bomb bomb = self.bombAt(cell);
        for (int way = 0; way < 4; way++) {
            Cell end = cell.next(Direction.ALL.get(way), board.blasts.reach(bomb, Direction.ALL.get(way)));
            boxes += board.blasts.block(end) != Block.NONE && !board.forecast().threatens(end) ? 1 : 0;
        }
        return boxes;
    }
}
