package arcade.games.blast;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The powers that a bomber has collected. */
final class Loadout {
    private static final List<Integer> PACES = List.of(15, 13, 11, 10);

    private final Map<Power, Integer> counts = new EnumMap<>(Power.class);

    /** Adds a power, unless the bomber has all that it can of that one. */
    void add(Power power) {
        int most = switch (power) {
            case BOMB, FIRE -> 5;
            case SPEED -> PACES.size() - 1;
            case KICK, SHIELD, DRILL -> 1;
            case LIFE -> 0;
        };
        counts.put(power, Math.min(most, count(power) + 1));
    }

    /** Takes one of a power away, and says whether there was one. */
    boolean remove(Power power) {
        boolean had = has(power);
        counts.put(power, had ? count(power) - 1 : 0);
        return had;
    }

    int count(Power power) {
        Integer count = counts.get(power);
        return count == null ? 0 : count;
    }

    boolean has(Power power) {
        return count(power) > 0;
    }

    int bombs() {
        return 1 + count(Power.BOMB);
    }

    int range() {
        return 2 + count(Power.FIRE);
    }

    int pace() {
        return PACES.get(count(Power.SPEED));
    }
}
