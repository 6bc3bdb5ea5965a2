package arcade.display.terminal.tty;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Queue;
import org.junit.jupiter.api.Test;

class PacerTest {
    private record Outcome(int frames, long worstDelay) {}

    @Test
    void aSlowLinkIsKeptBusyButNeverFallsFarBehind() {
        Outcome outcome = play(4000, 20, 10);
        assertThat(outcome.frames()).isGreaterThan(40);
        assertThat(outcome.worstDelay()).isLessThan(600);
    }

    @Test
    void aDistantTerminalStillGetsNearlyEveryFrame() {
        assertThat(play(500, 10_000, 150).frames()).isGreaterThan(600);
    }

    @Test
    void aLostReceiptStopsThePictureOnlyForAWhile() {
        Pacer pacer = new Pacer();
        pacer.sent(10_000, 0);
        assertThat(pacer.hasRoom(1000)).isFalse();
        assertThat(pacer.hasRoom(5000)).isTrue();
    }

    /** Offers a frame every 16 ms for ten seconds to a link with an endless buffer. */
    private static Outcome play(int frameBytes, int bytesPerMilli, int roundTrip) {
        Pacer pacer = new Pacer();
        pacer.sent(0, -roundTrip);
        pacer.received(0);
        Queue<Long> receipts = new ArrayDeque<>();
        long linkFree = 0;
        long worst = 0;
        int frames = 0;
        for (long now = 0; now < 10_000; now += 16) {
            while (!receipts.isEmpty() && receipts.peek() <= now) {
                receipts.remove();
                pacer.received(now);
            }
            if (pacer.hasRoom(now)) {
                pacer.sent(frameBytes, now);
                linkFree = Math.max(linkFree, now) + frameBytes / bytesPerMilli;
                receipts.add(linkFree + roundTrip);
                worst = Math.max(worst, linkFree - now);
                frames++;
            }
        }
        return new Outcome(frames, worst);
    }
}
