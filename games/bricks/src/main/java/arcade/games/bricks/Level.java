package arcade.games.bricks;

import arcade.api.Color;
import arcade.kit.TextFile;
import arcade.kit.maze.Maze;
import java.util.Locale;

/**
 * The twelve walls in order, each with its colour and what it is the first to have. Their layouts are text, in {@code
 * levels/NAME.txt}.
 */
enum Level {
    RAINBOW(Color.SKY, Brick.NONE, "THE PADDLE'S ORANGE TIPS KEEP YOUR CHAIN"),
    SWEETHEART(Color.PINK, Brick.SILVER, "SILVER TAKES TWO HITS"),
    FUSE(Color.RED, Brick.BOMB, "A BOMB TAKES ITS NEIGHBOURS ALONG"),
    JELLYFISH(Color.CYAN, Brick.NONE, "DRIFTERS KNOCK THE BALL OFF COURSE"),
    CASTLE(Color.GREEN, Brick.GOLD, "GOLD TAKES THREE HITS, AND STEEL NEVER BREAKS"),
    PINBALL(Color.MAGENTA, Brick.BUMPER, "BUMPERS KICK THE BALL AWAY"),
    BUTTERFLY(Color.LIME, Brick.GLASS, "GLASS IS HARD TO SEE UNTIL IT CRACKS"),
    ROCKET(Color.VIOLET, Brick.PORTAL, "IN AT ONE PORTAL, AND OUT AT ANOTHER"),
    GARDEN(Color.GREEN, Brick.ROOT, "VINES GROW UNTIL THE LAST ROOT IS BROKEN"),
    VAULT(Color.YELLOW, Brick.LOCK, "A KEY OPENS EVERY LOCK"),
    PYRAMID(Color.ORANGE, Brick.TURRET, "A TURRET'S SPARK SLOWS THE PADDLE"),
    WARDEN(Color.RED, Brick.NONE, "IT REBUILDS THE LAST WALL UNTIL IT FALLS");

    /** Three stages of up to four walls, and one for the last. */
    static final int STAGES = 4;

    private final int rgb;
    private final Brick newBrick;
    private final String hint;

    Level(Color color, Brick newBrick, String hint) {
        rgb = color.argb();
        this.newBrick = newBrick;
        this.hint = hint;
    }

    /** Returns the level with a number, counted from 1. After the last they come round again. */
    static Level numbered(int number) {
        return values()[(number - 1) % values().length];
    }

    Maze<Brick> bricks() {
        return Brick.parse(TextFile.read(Level.class, "levels/" + name().toLowerCase(Locale.ROOT) + ".txt"));
    }

    Color color() {
        return Color.argb(rgb);
    }

    /** Returns the brick that it introduces, which is {@code NONE} if what is new is no brick. */
    Brick newBrick() {
        return newBrick;
    }

    String hint() {
        return hint;
    }

    boolean hasDrifters() {
        return this == JELLYFISH || this == ROCKET || this == VAULT;
    }

    /** Returns which music it has. */
    int stage() {
        return this == WARDEN ? STAGES - 1 : compareTo(CASTLE) < 0 ? 0 : compareTo(GARDEN) < 0 ? 1 : 2;
    }
}
