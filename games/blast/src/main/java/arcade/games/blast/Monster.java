package arcade.games.blast;

import arcade.kit.Game;
import arcade.kit.Randoms;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Routes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A monster, whose touch knocks a bomber out. Neither belts, ice nor warp pads move it. */
final class Monster extends Figure {
    /** How far along the corridors a hound notices a bomber. */
    private static final int CHASE_RANGE = 6;

    private static final int STRAGGLERS = 2;
    private static final int STRAGGLING = 30 * Game.SECOND;
    private static final int HURT_GRACE = 70;

    final Species species;
    private int health;
    private int nextBombAt;
    private boolean chasing;

    Monster(Board board, Species species, Cell start) {
        super(board, start);
        this.species = species;
        health = species.health;
        nextBombAt = board.now() + 3 * Game.SECOND;
    }

    @Override
    boolean canEnter(Cell cell) {
        return board.blasts.isFree(cell) || (species == Species.WISP && board.blasts.block(cell) == Block.BOX);
    }

    void step() {
        Direction way = null;
        if (!isBetweenCells()) {
            attack();
            way = choose();
        } else if (walker.progress() < 0.5 && !canEnter(walker.ahead())) {
            way = walker.facing().opposite();
        }
        advance(way, pace());
    }

    /** A monster that has been hurt is quicker. */
    int pace() {
        return species.pace * (species.health + health) / (2 * species.health);
    }

    private @Nullable Direction choose() {
        List<Direction> ways = board.blasts.blocks.exits(cell(), this::canEnter);
        Direction chase = chase();
        chasing = chase != null && (species == Species.HOUND || isStraggler());
        if (chasing && species != Species.RAT) {
            // It waits at a bomb that is in its way.
            return chase;
        }
        if (species == Species.RAT) {
            Forecast forecast = board.forecast();
            List<Direction> safe = new ArrayList<>(ways);
            safe.removeIf(way -> forecast.threatens(cell().next(way)));
            ways = safe.isEmpty() && forecast.threatens(cell()) ? ways : safe;
        }
        if (chase != null && ways.contains(chase)) {
            return chase;
        }
        Direction ahead = walker.facing();
        if (ways.contains(ahead) && (species == Species.BEETLE || board.random.nextBoolean())) {
            return ahead;
        }
        List<Direction> onward = new ArrayList<>(ways);
        onward.remove(ahead.opposite());
        return ways.isEmpty() ? null : Randoms.pick(onward.isEmpty() ? ways : onward, board.random);
    }

    /** Returns the way to the nearest bomber, if this monster goes after one from here. */
    private @Nullable Direction chase() {
        int reach = isStraggler()
                ? Grid.SIZE
                : switch (species) {
                    case HOUND -> CHASE_RANGE;
                    case WISP, KING -> board.random.nextInt(3) > 0 ? Grid.SIZE : 0;
                    case RAT -> 3;
                    default -> 0;
                };
        Bomber prey = board.nearestBomber(cell());
        if (prey == null || prey.isSafe() || prey.cell().distanceTo(cell()) > reach) {
            return null;
        }
        boolean heedless = species == Species.HOUND || (isStraggler() && species != Species.RAT);
        Routes routes = board.blasts.blocks.routesTo(
                prey.cell(), cell -> canEnter(cell) || (heedless && board.blasts.bombAt(cell) != null));
        return routes.distanceFrom(cell()) <= reach
                ? routes.directionFrom(cell()).orElse(null)
                : null;
    }

    /** The last monsters come to the bombers, so that nobody has to run after them. */
    private boolean isStraggler() {
        return species != Species.KING
                && board.now() > STRAGGLING
                && board.livingMonsters().size() <= STRAGGLERS;
    }

    private void attack() {
        Bomber prey = board.nearestBomber(cell());
        if (prey == null || board.now() < nextBombAt) {
            return;
        }
        if (species == Species.IMP && prey.cell().distanceTo(cell()) <= 5) {
            board.blasts.lay(new Bomb(cell(), null, 3, false, board.now()));
            nextBombAt = board.now() + 5 * Game.SECOND;
        } else if (species == Species.KING) {
            for (int i = 0; i <= (species.health - health) / 3; i++) {
                board.throwBomb(cell(), place -> Math.abs(place.distanceTo(prey.cell()) - 3) <= 1);
            }
            nextBombAt = board.now() + 4 * Game.SECOND;
        }
    }

    /** Takes a hit from a bomber's flame. */
    void hit(Bomber by) {
        if (isSafe()) {
            return;
        }
        safeUntil = board.now() + HURT_GRACE;
        if (health > 1) {
            health--;
            board.report(new GameEvent(GameEvent.Kind.MONSTER_HURT, cell(), by));
        } else {
            kill(by);
        }
        int young = species == Species.JELLY ? 2 : species == Species.KING && health % 2 == 1 ? 1 : 0;
        for (int i = 0; i < young; i++) {
            Monster drop = board.add(Species.DROP, cell());
            drop.safeUntil = safeUntil;
            drop.walker.place(cell(), walker.facing().turned(2 * i));
        }
    }

    void kill(Bomber by) {
        health = 0;
        downAt = board.now();
        board.report(new GameEvent(GameEvent.Kind.MONSTER_KILLED, cell(), by, species.points));
    }

    boolean touches(Bomber bomber) {
        double apart =
                Math.abs(walker.column() - bomber.walker.column()) + Math.abs(walker.row() - bomber.walker.row());
        return apart < (species == Species.KING ? 0.8 : 0.6);
    }

    boolean isAlive() {
        return health > 0;
    }

    int health() {
        return health;
    }

    boolean isChasing() {
        return chasing;
    }
}
