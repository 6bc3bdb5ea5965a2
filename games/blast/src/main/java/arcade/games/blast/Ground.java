package arcade.games.blast;

import arcade.kit.maze.Direction;
import org.jspecify.annotations.Nullable;

/** What the floor of a cell does. */
enum Ground {
    PLAIN('.', null),
    /** Whoever steps on it slides on, but can steer. */
    ICE('~', null),
    /** Sends a bomber to the opposite pad. */
    WARP('@', null),
    /** Throws up a bomb from time to time. */
    VENT('*', null),
    BELT_UP('^', Direction.UP),
    BELT_RIGHT('>', Direction.RIGHT),
    BELT_DOWN('v', Direction.DOWN),
    BELT_LEFT('<', Direction.LEFT);

    static final int BELT_PACE = 24;

    /** The way in which it carries bombs, and bombers who stand still. */
    final @Nullable Direction belt;

    private final char symbol;

    Ground(char symbol, @Nullable Direction belt) {
        this.symbol = symbol;
        this.belt = belt;
    }

    /** Returns the ground that a character of a map stands for. Blocks stand on plain ground. */
    static Ground of(char symbol) {
        for (Ground ground : values()) {
            if (ground.symbol == symbol) {
                return ground;
            }
        }
        return PLAIN;
    }

    boolean isStill() {
        return belt == null && this != ICE;
    }
}
