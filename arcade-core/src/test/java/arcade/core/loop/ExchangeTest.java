package arcade.core.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arcade.api.Event;
import arcade.api.Sound;
import arcade.core.home.Background;
import arcade.core.pages.Output;
import arcade.runtime.assets.Assets;
import arcade.runtime.render.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The test's thread is the display's. */
@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ExchangeTest {
    private static final Scene SCENE = new Scene(1, 1, List.of(), new Assets());

    private final Exchange exchange = new Exchange();
    private final List<Exchange.Turn> turns = new CopyOnWriteArrayList<>();
    private final Semaphore begun = new Semaphore(0);

    @AfterEach
    void close() {
        exchange.close();
    }

    /** Starts a cabinet whose every turn plays a sound that is named by the turn's number. */
    private CompletableFuture<?> serve(Consumer<Exchange.Turn> work) {
        return Background.call("standby", () -> {
            exchange.serve(turn -> {
                turns.add(turn);
                begun.release();
                work.accept(turn);
                return new Output(SCENE, List.of(Sound.play(Integer.toString(turns.size()))), false, false);
            });
            return true;
        });
    }

    private List<Sound> show(Event... events) {
        exchange.awaitTick();
        return Objects.requireNonNull(exchange.trade(List.of(events), true)).sounds();
    }

    @Test
    void theCabinetGoesOnWithoutTheDisplayAndNoSoundOrEventIsLost() throws InterruptedException {
        var unused = serve(turn -> {});
        begun.acquire(4);
        List<Sound> heard = new ArrayList<>(show(Event.text("a")));
        heard.addAll(show(Event.text("b")));
        begun.drainPermits();
        begun.acquire(2);
        heard.addAll(show());

        assertThat(turns).flatMap(Exchange.Turn::events).containsExactly(Event.text("a"), Event.text("b"));
        assertThat(heard).hasSizeGreaterThanOrEqualTo(6);
        for (int i = 0; i < heard.size(); i++) {
            assertThat(heard.get(i).path()).isEqualTo(Integer.toString(i + 1));
        }
    }

    @Test
    void turnsThatTakeLongerThanATickAreStillShown() throws InterruptedException {
        var unused = serve(turn -> LockSupport.parkNanos(25_000_000));
        begun.acquire();
        int unseen = 0;
        for (int frame = 0; frame < 20; frame++) {
            unseen += show().size() > 1 ? 1 : 0;
            // Presenting takes a moment, in which the standby could step in.
            LockSupport.parkNanos(1_000_000);
        }
        assertThat(unseen).as("frames that follow a turn that was not shown").isLessThan(15);
    }

    @Test
    void whatATurnThrowsGoesToTheStandbyAndNotToTheDisplay() throws InterruptedException {
        RuntimeException bug = new IllegalStateException("the cabinet's own");
        CompletableFuture<?> serving = serve(turn -> {
            if (!turn.events().isEmpty()) {
                throw bug;
            }
        });
        begun.acquire();
        while (!exchange.isClosed()) {
            show(Event.text("a"));
        }
        assertThatThrownBy(serving::join).hasCause(bug);
    }
}
