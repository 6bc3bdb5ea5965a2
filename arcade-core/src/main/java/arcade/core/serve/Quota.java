package arcade.core.serve;

import arcade.api.server.Dismissal;
import arcade.core.settings.Setting;
import arcade.core.settings.Settings;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Counts connections against a limit on all of them and a limit for each address. Thread-safe. */
final class Quota {
    private final int most;
    private final int mostFromOne;
    private final Map<String, Integer> byAddress = new HashMap<>();
    private int total;

    /** Takes the limits from the settings, times a factor. */
    Quota(Settings settings, int factor) {
        most = factor * settings.number(Setting.CONNECTIONS);
        mostFromOne = factor * settings.number(Setting.CONNECTIONS_PER_ADDRESS);
    }

    /** Says why there is no room for one more, if there is none. The empty address has no limit of its own. */
    synchronized Optional<Dismissal> refusal(String address) {
        if (total >= most) {
            return Optional.of(Dismissal.FULL);
        } else if (!address.isEmpty() && byAddress.getOrDefault(address, 0) >= mostFromOne) {
            return Optional.of(Dismissal.TOO_MANY);
        }
        return Optional.empty();
    }

    /** Counts one more if there is room, and says whether there was. */
    synchronized boolean add(String address) {
        if (refusal(address).isPresent()) {
            return false;
        }
        total++;
        byAddress.merge(address, 1, Integer::sum);
        return true;
    }

    synchronized void remove(String address) {
        total--;
        byAddress.computeIfPresent(address, (key, count) -> count == 1 ? null : count - 1);
    }
}
