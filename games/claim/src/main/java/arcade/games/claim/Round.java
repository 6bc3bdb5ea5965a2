package arcade.games.claim;

import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** The rules of one level: who moves, what kills, and what a closed line wins. */
final class Round {
    /** The share of the field that wins the level. */
    static final int GOAL = 75;

    /** A claim of this share of the field or more counts double. */
    private static final int BIG_CUT = 20;

    private static final int TANGLE_START_Y = 7 * Field.TILE;
    private static final int SPARK_RETURN = 240;
    private static final double FUSE_CELLS_A_STEP = 0.3;

    /** What has happened in a step. */
    sealed interface News {
        /** Returns its worth before the multiplier. */
        int points();
    }

    /** A line that ended at a node has won these tiles. */
    record Claimed(List<Cell> tiles, Pen pen, Cell end) implements News {
        boolean isBig() {
            return Field.percentOf(tiles.size()) >= BIG_CUT;
        }

        @Override
        public int points() {
            return tiles.size() * pen.pointsPerTile() * (isBig() ? 2 : 1);
        }
    }

    record SparkTrapped(Spark spark) implements News {
        @Override
        public int points() {
            return 200;
        }
    }

    record SparkAppeared(Spark spark) implements News {
        @Override
        public int points() {
            return 0;
        }
    }

    enum Outcome {
        PLAYING,
        REACHED_GOAL,
        /** A line has parted two tangles, which also wins. */
        SPLIT,
        CUT,
        SHOCKED,
        BURNT
    }

    private final Level level;
    private final Field field = new Field();
    private final Marker marker = new Marker(field, new Cell(Field.TILES_ACROSS - 1, Field.ROWS - 1));
    private final List<Tangle> tangles = new ArrayList<>();
    private final List<Spark> sparks = new ArrayList<>();
    private Outcome outcome = Outcome.PLAYING;
    private int age;
    private int nextSpark;
    private boolean clockwise;
    private double fuse;

    Round(Level level, RandomGenerator random) {
        this.level = level;
        for (int i = 1; i <= level.tangles(); i++) {
            double x = (double) Field.TILES_ACROSS * Field.TILE * i / (level.tangles() + 1);
            tangles.add(new Tangle(field, level.tangleSpeed(), level.aggression(), random, x, TANGLE_START_Y));
        }
    }

    /** Plays a step, with the directions that the player wants, most wanted first. */
    List<News> step(List<Direction> wishes) {
        List<News> news = new ArrayList<>();
        age++;
        marker.step(wishes);
        moveTangles();
        if (isFuseBurning()) {
            fuse = Math.min(fuse + FUSE_CELLS_A_STEP, marker.trail().size() - 1);
        }
        for (Tangle tangle : tangles) {
            if (marker.isDrawing() && tangle.cutsTrail()) {
                outcome = Outcome.CUT;
                return news;
            }
        }
        if (marker.hasClosedLine()) {
            closeLine(news);
        } else if (fuse > 0 && fuse >= marker.trail().size() - 1) {
            outcome = Outcome.BURNT;
        }
        if (outcome == Outcome.PLAYING) {
            moveSparks(news);
        }
        return news;
    }

    /** Moves the tangles alone, which is all that happens while the player waits to start. */
    void moveTangles() {
        for (Tangle tangle : tangles) {
            tangle.step(marker);
        }
    }

    private void closeLine(List<News> news) {
        Cell spared = tangles.get(0).cell();
        boolean split =
                tangles.size() > 1 && !field.connects(spared, tangles.get(1).cell());
        if (split) {
            outcome = Outcome.SPLIT;
            return;
        }
        news.add(new Claimed(field.claimAllBut(spared), marker.linePen(), marker.node()));
        marker.finishLine();
        fuse = 0;
        for (Spark spark : List.copyOf(sparks)) {
            if (spark.isTrapped()) {
                sparks.remove(spark);
                nextSpark = age + SPARK_RETURN;
                news.add(new SparkTrapped(spark));
            }
        }
        if (field.percent() >= GOAL) {
            outcome = Outcome.REACHED_GOAL;
        }
    }

    private void moveSparks(List<News> news) {
        if (age >= nextSpark && sparks.size() < level.sparks(age) && !marker.isDrawing()) {
            clockwise = !clockwise;
            Spark spark = new Spark(field, field.borderNodeFarthestFrom(marker.node()), clockwise);
            sparks.add(spark);
            news.add(new SparkAppeared(spark));
        }
        for (Spark spark : sparks) {
            spark.step(level.sparkSpeed());
            if (spark.catches(marker)) {
                outcome = Outcome.SHOCKED;
            }
        }
    }

    /** Begins the next life. What has been claimed stays. */
    void revive() {
        marker.retreat();
        sparks.clear();
        age = 0;
        nextSpark = 0;
        fuse = 0;
        outcome = Outcome.PLAYING;
    }

    /** The fuse burns only while the marker rests, and waits where it is while the marker moves. */
    boolean isFuseBurning() {
        return marker.isDrawing() && marker.rested() > (fuse > 0 ? 0 : level.fuseDelay());
    }

    /** Returns how many cells of the trail have burnt. */
    double fuse() {
        return fuse;
    }

    Outcome outcome() {
        return outcome;
    }

    Level level() {
        return level;
    }

    Field field() {
        return field;
    }

    Marker marker() {
        return marker;
    }

    List<Tangle> tangles() {
        return tangles;
    }

    List<Spark> sparks() {
        return sparks;
    }
}
