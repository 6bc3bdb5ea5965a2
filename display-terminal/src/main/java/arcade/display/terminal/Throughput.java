package arcade.display.terminal;

/** Notices a link that cannot carry graphics at a playable rate. It never reverts, so the picture does not flip. */
final class Throughput {
    /** Four seconds of a moving picture. */
    private static final int WINDOW = 240;

    /** Ten frames a second. */
    private static final int PLAYABLE = WINDOW / 6;

    private int offered;
    private int sent;
    private boolean slow;

    /** Counts a new frame of graphics. */
    void count(boolean wasSent) {
        sent += wasSent ? 1 : 0;
        if (++offered == WINDOW) {
            // A terminal that takes nothing at all is stalled, not slow.
            slow |= sent > 0 && sent < PLAYABLE;
            offered = 0;
            sent = 0;
        }
    }

    boolean isSlow() {
        return slow;
    }
}
