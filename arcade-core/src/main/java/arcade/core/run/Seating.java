package arcade.core.run;

import arcade.api.ButtonEvent;
import arcade.runtime.step.Ticks;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which seats of a run are taken, and which of those have paused it. It is used under the run's lock. */
final class Seating {
    /** The pause of any seat but the first holds the others up for this long. */
    private static final int MAX_PAUSE_STEPS = 30 * Ticks.PER_SECOND;

    private final Map<Integer, Seat> taken = new TreeMap<>();
    private final Map<Integer, Long> pausedSince = new TreeMap<>();

    /** The seats that somebody at the first seat's machine has played. */
    private final Set<Integer> local = new HashSet<>();

    Collection<Seat> taken() {
        return taken.values();
    }

    boolean has(Seat seat) {
        return seat.equals(taken.get(seat.number()));
    }

    boolean hasFreeSeat(int seats) {
        for (int number = 2; number <= seats; number++) {
            if (isFree(number)) {
                return true;
            }
        }
        return false;
    }

    /** Returns a free seat of so many: a player's former one, or else the first after the local players', or else any. */
    Optional<Integer> freeSeat(int seats, int former, int localPlayers) {
        return IntStream.rangeClosed(2, seats)
                .filter(this::isFree)
                .boxed()
                .min(Comparator.comparing(number -> number == former ? 0 : number > localPlayers ? 1 : 2));
    }

    private boolean isFree(int number) {
        return !taken.containsKey(number) && !local.contains(number);
    }

    void add(Seat seat) {
        taken.put(seat.number(), seat);
    }

    boolean remove(Seat seat) {
        resume(seat);
        return taken.remove(seat.number(), seat);
    }

    /** Returns the player that a seat's button counts for. The first seat also plays for those that nobody has taken. */
    int playerOf(Seat seat, ButtonEvent button) {
        if (!seat.leads() || taken.containsKey(button.player())) {
            return seat.number();
        }
        local.add(button.player());
        return button.player();
    }

    void pause(Seat seat, long step) {
        if (has(seat)) {
            pausedSince.putIfAbsent(seat.number(), step);
        }
    }

    void resume(Seat seat) {
        if (has(seat)) {
            pausedSince.remove(seat.number());
        }
    }

    /** Returns the first seat whose pause holds the run in a step, if there is one. */
    @Nullable
    Seat pausing(long step) {
        for (Map.Entry<Integer, Long> pause : pausedSince.entrySet()) {
            if (pause.getKey() == 1 || step - pause.getValue() < MAX_PAUSE_STEPS) {
                return taken.get(pause.getKey());
            }
        }
        return null;
    }

    /** Prepares for a new run, of a game that has so many seats. */
    void restart(int seats) {
        taken.keySet().removeIf(number -> number > seats);
        pausedSince.clear();
        local.clear();
    }
}
