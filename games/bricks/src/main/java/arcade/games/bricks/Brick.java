package arcade.games.bricks;

import arcade.kit.maze.Maze;

/** What a cell of the wall holds. A tough brick turns into its next state with each hit. */
enum Brick {
    NONE('.', 0),
    RED('r', 10),
    ORANGE('o', 10),
    YELLOW('y', 10),
    GREEN('g', 10),
    CYAN('c', 10),
    BLUE('b', 10),
    VIOLET('v', 10),
    PINK('p', 10),
    SILVER('2', 30),
    SILVER_CRACKED('-', 30),
    GOLD('3', 50),
    GOLD_CHIPPED('+', 50),
    GOLD_CRACKED('=', 50),
    /** Takes its eight neighbours with it. */
    BOMB('*', 20),
    /** Faint until it is cracked. */
    GLASS('?', 40),
    GLASS_CRACKED('!', 40),
    VINE('w', 10),
    /** Grows vines. When the last root breaks, they all do. */
    ROOT('W', 100),
    /** Cannot be broken until a key is. */
    LOCK('L', 0),
    UNLOCKED('u', 30),
    KEY('K', 100),
    /** Drops sparks. */
    TURRET('T', 80),
    STEEL('#', 0),
    BUMPER('O', 0),
    PORTAL('@', 0);

    private final char symbol;
    private final int points;

    Brick(char symbol, int points) {
        this.symbol = symbol;
        this.points = points;
    }

    /** Reads a layout. */
    static Maze<Brick> parse(String text) {
        return Maze.parse(text, values(), brick -> brick.symbol);
    }

    /** Returns what it is worth when it breaks, before any multiplier. */
    int points() {
        return points;
    }

    /** Says whether a wall is cleared only when this is gone. */
    boolean mustFall() {
        return this != NONE && this != STEEL && this != BUMPER && this != PORTAL;
    }

    /** Says whether a hit damages it. */
    boolean isBreakable() {
        return mustFall() && this != LOCK;
    }

    /** Returns what a hit leaves of a breakable brick. */
    Brick afterHit() {
        return switch (this) {
            case GLASS -> GLASS_CRACKED;
            case SILVER -> SILVER_CRACKED;
            case GOLD -> GOLD_CHIPPED;
            case GOLD_CHIPPED -> GOLD_CRACKED;
            default -> NONE;
        };
    }
}
