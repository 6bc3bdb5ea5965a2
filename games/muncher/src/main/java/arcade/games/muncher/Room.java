package arcade.games.muncher;

import arcade.api.Color;
import arcade.kit.TextFile;
import arcade.kit.maze.Maze;
import java.util.List;
import java.util.Locale;

/** The rooms of the house, in the order of the levels. Each has its maze as text in {@code mazes/NAME.txt}. */
@SuppressWarnings("ImmutableEnumChecker") // A Color is immutable.
enum Room {
    PANTRY(Color.VIOLET, "EAT IT BARE. A PELLET TURNS GHOSTS TO JELLY"),
    CELLAR(Color.TEAL, "MISER WAKES, AND GUARDS THE PELLETS"),
    ATTIC(Color.GOLD, "A MOUSE RUNS OFF WITH THE FRUIT. CATCH IT FOR DOUBLE"),
    CRYPT(Color.GRAY, "COBWEBS SLOW YOU DOWN"),
    HALL(Color.PINK, "STEP THROUGH A MIRROR. GHOSTS CANNOT FOLLOW"),
    GATEHOUSE(Color.GREEN, "THE GATES SHUT BY TURNS"),
    LIBRARY(Color.ORANGE, "THE LIGHTS ARE OUT, UNTIL YOU EAT A PELLET"),
    MILL(Color.SKY, "RUN WITH THE BELTS, NOT AGAINST THEM"),
    VAULT(Color.YELLOW, "EACH KEY OPENS THE VAULT ON THE FAR SIDE"),
    TOWER(Color.RED, "THE BARON DRIFTS THROUGH WALLS. BITE HIM FIVE TIMES");

    static final List<Room> ALL = List.of(values());

    private final Color color;
    private final String hint;

    Room(Color color, String hint) {
        this.color = color;
        this.hint = hint;
    }

    /** Returns the room of a level, counted from 1. After the last, they come round again. */
    static Room of(int level) {
        return ALL.get((level - 1) % ALL.size());
    }

    Maze<Tile> maze() {
        return Tile.parse(TextFile.read(Room.class, "mazes/" + name().toLowerCase(Locale.ROOT) + ".txt"));
    }

    /** Returns the colour of the walls. */
    Color color() {
        return color;
    }

    /** Returns a line about what is new in it. */
    String hint() {
        return hint;
    }

    boolean isDark() {
        return this == LIBRARY;
    }

    boolean hasBaron() {
        return this == TOWER;
    }
}
