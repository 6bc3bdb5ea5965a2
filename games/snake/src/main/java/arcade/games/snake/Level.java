package arcade.games.snake;

import arcade.api.Color;
import arcade.kit.TextFile;
import arcade.kit.maze.Maze;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A layout, kept as text in {@code levels/NAME.txt}, the look of its walls, and a line on what is new in it. */
record Level(String name, Color wall, Color highlight, String pattern, String hint, Twist twist) {
    /** A rule that the layout does not show. */
    enum Twist {
        NONE,
        TOADSTOOLS,
        NIGHT,
        VIPER
    }

    private static final String LEAVES = """
            ..++....
            .+...-..
            ....--.+
            -..--..+
            -....++.
            ....+...
            .-.....-
            --..+.--
            """;

    private static final String BRICKS = """
            +++-++++
            ...-+...
            ...-....
            --------
            +++++++-
            +......-
            .......-
            --------
            """;

    private static final String RIPPLES = """
            ........
            ..+++...
            .+...+..
            +.....++
            ........
            ..---...
            .-...-..
            -.....--
            """;

    /** The gardens, in their order. */
    static final List<Level> TOUR = List.of(
            new Level("meadow", Color.TEAL, Color.CYAN, LEAVES, "EAT TEN APPLES", Twist.NONE),
            new Level("orchard", Color.BROWN, Color.ORANGE, BRICKS, "A GAP LEADS TO THE OTHER SIDE", Twist.NONE),
            new Level("canals", Color.INDIGO, Color.SKY, RIPPLES, "CATCH THE MOUSE", Twist.NONE),
            new Level("courtyard", Color.SLATE, Color.SILVER, BRICKS, "THE GATES OPEN BY TURNS", Twist.NONE),
            new Level("crossroads", Color.PURPLE, Color.VIOLET, LEAVES, "KEEP CLEAR OF THE BEETLES", Twist.NONE),
            new Level("warren", Color.GOLD, Color.CREAM, RIPPLES, "A HOLE LEADS TO THE OPPOSITE ONE", Twist.NONE),
            new Level("thicket", Color.FOREST, Color.GREEN, LEAVES, "EACH APPLE SOWS TOADSTOOLS", Twist.TOADSTOOLS),
            new Level("pond", Color.BLUE, Color.WHITE, BRICKS, "NO TURNING ON THE ICE", Twist.NONE),
            new Level("labyrinth", Color.MAROON, Color.PINK, BRICKS, "NIGHT HAS FALLEN", Twist.NIGHT),
            new Level("lair", Color.MAROON, Color.ORANGE, RIPPLES, "THE VIPER WANTS YOUR APPLES", Twist.VIPER));

    static final Level LAWN =
            new Level("lawn", Color.FOREST, Color.LIME, BRICKS, "ONE LIFE. GROW AS LONG AS YOU CAN", Twist.NONE);

    /** The layouts that have four starts. */
    static final List<Level> ARENAS = List.of(LAWN, TOUR.get(1), TOUR.get(0), TOUR.get(2), TOUR.get(7));

    /** Returns the garden with a number, counted from 1. After the last, they come round again. */
    static Level numbered(int number) {
        return TOUR.get((number - 1) % TOUR.size());
    }

    static List<Level> all() {
        List<Level> all = new ArrayList<>(TOUR);
        all.add(LAWN);
        return all;
    }

    String title() {
        return "THE " + name.toUpperCase(Locale.ROOT);
    }

    Maze<Ground> maze() {
        return Ground.parse(TextFile.read(Level.class, "levels/" + name + ".txt"));
    }
}
