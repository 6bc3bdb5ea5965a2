package arcade.web.client;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;

/** What worker.js does for the Java code. */
@JSClass(name = "glue")
public final class Glue implements JSObject {
    private Glue() {}

    /** Returns a file that the page carries. */
    public static native byte @Nullable [] file(String path);

    /** Queues a rectangle of pixels, whose bytes are red, green, blue and alpha. */
    static native void paint(int x, int y, int width, int height, int[] pixels);

    /** Shows the queued rectangles, on a screen of this size. */
    static native void present(int width, int height);

    /** Names the touch buttons, each by three texts: the game's button, the pad's, and its label. */
    static native void controls(boolean textEntry, String[] buttons);

    /** Says whether the page is only a pad, with large buttons. */
    static native void pad(boolean pad);

    static native void send(byte[] message);

    /** Keeps a value in the browser. */
    public static native void store(String key, String value);

    public static native void download(String name, byte[] content);

    /** Shows a line for a while. */
    public static native void notice(String text);

    public static native int randomInt();

    /** Writes a number with 100 digits after the point. */
    public static native String toExponential(double value);

    /** Reads a number in Java's decimal syntax, or returns NaN. */
    public static native double parseDecimal(String text);

    public static native String changeCase(String text, boolean upper);

    public static native String normalize(String text, String form);
}
