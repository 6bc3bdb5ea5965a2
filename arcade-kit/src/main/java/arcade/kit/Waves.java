package arcade.kit;

import java.util.function.IntConsumer;

/** A ready-made spawner: whenever no actor of its kind is left, it sends the next wave. */
public final class Waves extends Spawner {
    private final int total;
    private final IntConsumer send;
    private final Runnable cleared;
    private int sent;

    /**
     * Makes a number of waves.
     *
     * @param send adds a wave's actors, given its number from 1
     * @param cleared runs once the last wave has gone, by when the spawner has deactivated itself
     */
    public Waves(Class<? extends Actor> kind, int total, IntConsumer send, Runnable cleared) {
        super(kind);
        if (total < 0) {
            throw new IllegalArgumentException("The number of waves is 0 or more, not " + total);
        }
        this.total = total;
        this.send = send;
        this.cleared = cleared;
    }

    /** Returns how many waves are still to be cleared, the one under way included. */
    public int remaining() {
        return total - sent + (sent > 0 && count() > 0 ? 1 : 0);
    }

    @Override
    protected void run() {
        if (count() > 0) {
            return;
        }
        if (sent < total) {
            send.accept(++sent);
        } else {
            deactivate();
            cleared.run();
        }
    }
}
