package arcade.core.run;

import arcade.core.replay.Replay;
import arcade.core.store.Profile;
import java.util.ArrayList;
import java.util.List;

/** Who has played one run: the last holder of each seat, and then those whose seat another has taken. */
final class Roster {
    private final int seats;
    private final List<Profile> holders = new ArrayList<>();
    private final List<Profile> earlier = new ArrayList<>();

    /** Begins with nobody's name on the seats of so many players, of the number of seats that the game has. */
    Roster(int players, int seats) {
        this.seats = seats;
        extendTo(holders, players);
    }

    private static void extendTo(List<Profile> list, int size) {
        while (list.size() < size) {
            list.add(Profile.unnamed(list.size() + 1));
        }
    }

    /** Takes over what {@link #all} gave when the run was suspended. The first seat stays as it is. */
    void restore(List<Profile> stored) {
        for (int seat = 2; seat <= stored.size(); seat++) {
            if (seat <= seats) {
                put(seat, stored.get(seat - 1));
            } else {
                earlier.add(stored.get(seat - 1));
            }
        }
    }

    void put(int seat, Profile profile) {
        extendTo(holders, seat);
        Profile last = holders.set(seat - 1, profile);
        if (!last.id().equals(Profile.unnamed(seat).id()) && seats + earlier.size() < Replay.MAX_NAMES) {
            earlier.add(last);
        }
        earlier.removeIf(each -> seatOf(each) > 0);
    }

    /** Returns the seat that somebody had last, or 0. */
    int seatOf(Profile profile) {
        return holders.stream().map(Profile::id).toList().indexOf(profile.id()) + 1;
    }

    List<Profile> all() {
        List<Profile> all = new ArrayList<>(holders);
        extendTo(all, earlier.isEmpty() ? 0 : seats);
        all.addAll(earlier);
        return all;
    }
}
