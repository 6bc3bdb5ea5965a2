package arcade.games.muncher;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.api.Color;
import arcade.kit.maze.Maze;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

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
        String path = "/mazes/" + name.toLowerCase(Locale.ROOT) + ".txt";
        try (InputStream file = Objects.requireNonNull(Room.class.getResourceAsStream(path), path)) {
            return Tile.parse(new String(file.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
