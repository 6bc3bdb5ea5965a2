package arcade.games.bricks;

import arcade.api.Color;
import arcade.kit.TextFile;
import arcade.kit.maze.Maze;
import java.util.List;

/** A layout, kept as text in {@code levels/NAME.txt}, and the colour of the court around it. */
record Level(String name, Color color) {
    static final List<Level> ALL = List.of(
            new Level("rainbow", Color.SKY),
            new Level("sweetheart", Color.PINK),
            new Level("pyramid", Color.ORANGE),
            new Level("jellyfish", Color.CYAN),
            new Level("fuse", Color.RED),
            new Level("rocket", Color.VIOLET),
            new Level("castle", Color.GREEN),
            new Level("butterfly", Color.LIME),
            new Level("pinball", Color.MAGENTA),
            new Level("vault", Color.YELLOW));

    /** Returns the level with a number, counted from 1. After the last, the layouts come round again. */
    static Level numbered(int number) {
        return ALL.get((number - 1) % ALL.size());
    }

    Maze<Brick> bricks() {
        return Brick.parse(TextFile.read(Level.class, "levels/" + name + ".txt"));
    }
}
