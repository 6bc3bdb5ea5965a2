package arcade.games.muncher;

import arcade.api.Color;
import arcade.kit.TextFile;
import arcade.kit.maze.Maze;
import java.util.List;
import java.util.Locale;

/** A maze, kept as text in {@code mazes/NAME.txt}, and the colour of its walls. */
record Room(String name, Color color) {
    static final List<Room> ALL = List.of(
            new Room("PANTRY", Color.VIOLET),
            new Room("CELLAR", Color.TEAL),
            new Room("ATTIC", Color.GOLD),
            new Room("CRYPT", Color.GRAY));

    /** Returns the room of a level, counted from 1. After the last, they come round again. */
    static Room of(int level) {
        return ALL.get((level - 1) % ALL.size());
    }

    Maze<Tile> maze() {
        return Tile.parse(TextFile.read(Room.class, "mazes/" + name.toLowerCase(Locale.ROOT) + ".txt"));
    }
}
