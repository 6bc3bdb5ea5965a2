package arcade.bench.scenes;

/** Two squares in a scene's top left corner, whose colours tell an onlooker which frame is on the screen. */
public final class Beacon {
    public static final int SIDE = 4;

    private static final int FLAG = 0x5AC300;

    private Beacon() {}

    /** Returns the first square's colour, which says that this is a scene and how many presses it has seen. */
    public static int flag(int presses) {
        return FLAG | (presses & 0xFF);
    }

    public static boolean isFlag(int rgb) {
        return (rgb & 0xFFFF00) == FLAG;
    }

    /** Returns the second square's colour, which is the frame's number. */
    public static int counter(int frame) {
        return frame & 0xFFFFFF;
    }
}
