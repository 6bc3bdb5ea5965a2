package arcade.games.snake;

import arcade.api.Color;
import arcade.kit.TextFile;
import arcade.kit.maze.Maze;
import java.util.List;

/** A layout, kept as text in {@code levels/NAME.txt}, and the look of its walls. */
record Level(String name, Color wall, Color highlight, String pattern) {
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

    static final List<Level> ALL = List.of(
            new Level("meadow", Color.TEAL, Color.CYAN, LEAVES),
            new Level("orchard", Color.BROWN, Color.ORANGE, BRICKS),
            new Level("canals", Color.INDIGO, Color.SKY, RIPPLES),
            new Level("courtyard", Color.SLATE, Color.SILVER, BRICKS),
            new Level("crossroads", Color.PURPLE, Color.VIOLET, LEAVES),
            new Level("labyrinth", Color.MAROON, Color.PINK, BRICKS));

    /** Returns the level with a number, counted from 1. After the last, the layouts come round again. */
    static Level numbered(int number) {
        return ALL.get((number - 1) % ALL.size());
    }

    Maze<Ground> maze() {
        return Ground.parse(TextFile.read(Level.class, "levels/" + name + ".txt"));
    }
}
