package arcade.games.bricks;

import arcade.kit.Randoms;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Makes the rows of the endless wall, each the same from both sides. The first of a level has that level's new brick, and
 * later ones have any that has been met.
 */
final class Rows {
    private static final List<Brick> COLORS = List.of(
            Brick.CYAN, Brick.GREEN, Brick.YELLOW, Brick.ORANGE, Brick.RED, Brick.PINK, Brick.VIOLET, Brick.BLUE);
    private static final int MIDDLE = Wall.COLUMNS / 2;

    private final RandomGenerator random;
    private int made;
    private int introduced;

    Rows(RandomGenerator random) {
        this.random = random;
    }

    List<Brick> next(int level) {
        List<Brick> row = new ArrayList<>(Collections.nCopies(Wall.COLUMNS, Brick.NONE));
        Brick color = COLORS.get(made++ % COLORS.size());
        for (int column = 0; column <= MIDDLE; column++) {
            if (random.nextInt(4) > 0) {
                mirror(row, column, level > 1 && random.nextInt(40) < level ? Brick.SILVER : color);
            }
        }
        int source = level > introduced ? level : random.nextInt(1, Math.min(level, Level.values().length) + 1);
        introduced = level;
        add(row, Level.numbered(source).newBrick());
        return row;
    }

    private void add(List<Brick> row, Brick special) {
        List<Integer> columns = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6));
        Randoms.shuffle(columns, random);
        int pairs = switch (special) {
            case NONE -> 0;
            case BUMPER, PORTAL, ROOT, TURRET -> 1;
            case GLASS, LOCK -> 3;
            default -> 2;
        };
        for (int column : columns.subList(0, pairs)) {
            mirror(row, column, special);
        }
        if (special == Brick.LOCK) {
            row.set(MIDDLE, Brick.KEY);
        } else if (special == Brick.GOLD) {
            row.set(MIDDLE, Brick.STEEL);
        }
    }

    private static void mirror(List<Brick> row, int column, Brick brick) {
        row.set(column, brick);
        row.set(Wall.COLUMNS - 1 - column, brick);
    }
}
