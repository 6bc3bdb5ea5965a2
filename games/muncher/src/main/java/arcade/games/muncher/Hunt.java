package arcade.games.muncher;

import arcade.games.muncher.GameEvent.Kind;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Maze;
import arcade.kit.maze.Routes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The rules of one life on a {@link Board}. It ends when the muncher is caught or has cleared the board. */
final class Hunt {
    private static final int DOT_POINTS = 10;
    static final int PELLET_POINTS = 50;
    static final int KEY_POINTS = 250;
    static final int FIRST_GHOST_POINTS = 200;
    private static final int FEAST_POINTS_A_GHOST = 500;
    static final int BITE_POINTS = 1000;

    /** The amounts of food left at which fruit appears. */
    static final List<Integer> FRUIT_FOOD = List.of(170, 70);

    /** With this much food left, the hunter stops scattering and speeds up. */
    static final int FURY_FOOD = 20;

    private static final double POWER_BOOST = 1.1;

    private final Board board;
    private final Pace pace;
    private final RandomGenerator random;
    private final Muncher muncher;
    private final Prize prize;
    private final @Nullable Baron baron;
    private final List<Ghost> ghosts = new ArrayList<>();
    private final List<GameEvent> events = new ArrayList<>();
    private int calmSteps;
    private int frightSteps;
    private int ghostsEaten;
    private boolean caught;
    private @Nullable Ghost captor;

    /** Starts everyone from their places. */
    Hunt(Board board, RandomGenerator random) {
        this.board = board;
        this.random = random;
        pace = board.level().pace();
        muncher = new Muncher(board);
        prize = new Prize(board);
        baron = board.level().room().hasBaron() ? new Baron(board) : null;

        Maze<Tile> maze = board.maze();
        Predicate<Cell> open = maze.isNot(Tile.WALL);
        Routes toPorch = maze.routesTo(maze.find(Tile.PORCH), open);
        List<Cell> pen = maze.findAll(Tile.PEN);
        int[] beds = {pen.size() / 2, (pen.size() - 1) / 2, pen.size() - 2, 0};
        for (Personality personality : board.level().ghosts()) {
            int turn = ghosts.size();
            Routes toBed = maze.routesTo(pen.get(beds[turn]), open);
            ghosts.add(new Ghost(personality, this, toBed, toPorch, turn * pace.release()));
        }
    }

    /** Advances by a step. The list is reused by the next call. */
    List<GameEvent> step() {
        events.clear();
        board.step();
        runClocks();
        if (muncher.step(frightSteps > 0 ? pace.muncher() * POWER_BOOST : pace.muncher())) {
            report(Kind.MIRROR_PASSED, 0);
        }
        movePrize();
        eat(muncher.cell());
        for (Ghost ghost : ghosts) {
            ghost.step();
            if (!isFinished() && ghost.state() != Ghost.State.EYES && muncher.touches(ghost.walker())) {
                meet(ghost);
            }
        }
        if (baron != null && !isFinished()) {
            moveBaron(baron);
        }
        return events;
    }

    private void report(Kind kind, int points) {
        events.add(new GameEvent(kind, muncher.cell(), points));
    }

    /** Scatter and chase take turns, and stand still during a fright. */
    private void runClocks() {
        if (frightSteps == 0) {
            boolean wasScattering = isScattering();
            calmSteps++;
            if (isScattering() != wasScattering) {
                ghosts.forEach(Ghost::turnBack);
            }
        } else if (!hasPrey() || --frightSteps == 0) {
            frightSteps = 0;
            ghosts.forEach(Ghost::calm);
            if (baron != null) {
                baron.calm();
            }
        }
    }

    private boolean hasPrey() {
        for (Ghost ghost : ghosts) {
            if (ghost.isFrightened()) {
                return true;
            }
        }
        return baron != null && baron.state() == Baron.State.FRIGHTENED;
    }

    private void movePrize() {
        if (prize.step(muncher.cell())) {
            events.add(new GameEvent(Kind.FRUIT_FADED, prize.walker().nearestCell(), 0));
        } else if (prize.isOut() && muncher.touches(prize.walker())) {
            prize.take();
            report(Kind.FRUIT_EATEN, prize.points());
        }
    }

    private void eat(Cell cell) {
        switch (board.maze().get(cell)) {
            case DOT -> {
                report(Kind.DOT_EATEN, DOT_POINTS);
                eatFood(cell);
            }
            case PELLET -> {
                report(Kind.PELLET_EATEN, PELLET_POINTS);
                frighten();
                eatFood(cell);
            }
            case KEY -> {
                report(Kind.KEY_TAKEN, KEY_POINTS);
                board.take(cell);
            }
            default -> {}
        }
    }

    private void frighten() {
        frightSteps = pace.fright();
        ghostsEaten = 0;
        ghosts.forEach(Ghost::frighten);
        if (baron != null) {
            baron.frighten();
        }
    }

    private void eatFood(Cell cell) {
        board.take(cell);
        Ghost leader = ghosts.get(0);
        if (FRUIT_FOOD.contains(board.foodLeft())) {
            prize.appear();
            events.add(new GameEvent(Kind.FRUIT_APPEARED, board.plate(), 0));
        } else if (board.foodLeft() == FURY_FOOD && leader.isFurious()) {
            events.add(new GameEvent(Kind.FURY, leader.walker().nearestCell(), 0));
        }
    }

    private void meet(Ghost ghost) {
        if (!ghost.isFrightened()) {
            captor = ghost;
            getCaught();
            return;
        }
        ghost.sendHome();
        report(Kind.GHOST_EATEN, nextGhostPoints());
        if (++ghostsEaten == ghosts.size()) {
            report(Kind.FEAST, feastPoints());
        }
    }

    private void moveBaron(Baron baron) {
        baron.step(muncher.walker());
        if (!baron.touches(muncher.walker())) {
            return;
        }
        if (baron.state() == Baron.State.FRIGHTENED) {
            baron.sendHome();
            board.countBite();
            report(Kind.BARON_BITTEN, BITE_POINTS * board.bites());
        } else {
            getCaught();
        }
    }

    private void getCaught() {
        caught = true;
        report(Kind.CAUGHT, 0);
    }

    int nextGhostPoints() {
        return FIRST_GHOST_POINTS << ghostsEaten;
    }

    int feastPoints() {
        return FEAST_POINTS_A_GHOST * ghosts.size();
    }

    boolean isScattering() {
        return calmSteps % (pace.scatter() + pace.chase()) < pace.scatter();
    }

    boolean isCaught() {
        return caught;
    }

    /** Returns the ghost that has caught the muncher, if one has. */
    @Nullable
    Ghost captor() {
        return captor;
    }

    boolean isFinished() {
        return caught || board.isCleared();
    }

    List<Ghost> ghosts() {
        return ghosts;
    }

    @Nullable
    Baron baron() {
        return baron;
    }

    Muncher muncher() {
        return muncher;
    }

    Prize prize() {
        return prize;
    }

    Board board() {
        return board;
    }

    Pace pace() {
        return pace;
    }

    RandomGenerator random() {
        return random;
    }

    /** Returns the steps until the ghosts calm down; 0 if they are calm. */
    int frightSteps() {
        return frightSteps;
    }
}
