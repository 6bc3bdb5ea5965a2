package arcade.display.terminal.tty;

import java.util.ArrayDeque;
import java.util.Queue;

/**
 * Keeps frames from piling up between here and the screen. A write returns long before a slow link has carried it, so
 * each frame ends with a status query, and the answer acknowledges it. A distant terminal may have several frames on
 * the way; one that falls behind gets none until it has caught up.
 */
final class Pacer {
    private static final int MAX_BYTES_ON_THE_WAY = 8192;
    private static final long SLACK_MILLIS = 40;
    private static final long LOST_MILLIS = 2000;
    private static final int SLOWEST_BYTES_PER_MILLI = 4;

    private record Sent(long at, int bytes) {}

    private final Queue<Sent> onTheWay = new ArrayDeque<>();
    private long roundTrip = LOST_MILLIS;
    private int bytes;

    void sent(int count, long now) {
        onTheWay.add(new Sent(now, count));
        bytes += count;
    }

    void received(long now) {
        Sent oldest = onTheWay.poll();
        if (oldest != null) {
            bytes -= oldest.bytes();
            roundTrip = Math.min(roundTrip, now - oldest.at());
        }
    }

    boolean isWaiting() {
        return !onTheWay.isEmpty();
    }

    boolean hasRoom(long now) {
        Sent oldest = onTheWay.peek();
        if (oldest == null) {
            return true;
        }
        long age = now - oldest.at();
        if (age > LOST_MILLIS + bytes / SLOWEST_BYTES_PER_MILLI) {
            onTheWay.clear();
            bytes = 0;
            return true;
        }
        return bytes < MAX_BYTES_ON_THE_WAY && age < roundTrip + SLACK_MILLIS;
    }
}
