package arcade.core.widgets;

/** Keeps the chosen line of a list in view. */
public final class Scrolling {
    private Scrolling() {}

    /** Returns the first line to show, which is as near as it can be to the one that was first before. */
    public static int first(int before, int chosen, int visible, int count) {
        int showingChosen = Math.max(Math.min(before, chosen), chosen - visible + 1);
        return Math.max(0, Math.min(showingChosen, count - visible));
    }
}
