package arcade.games.rocks;

import arcade.kit.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a level holds, and the difficulty curve. Levels count from 1, and speeds rise without limit. */
record Level(int number) {
    /** The stages of three levels each, which come round again, and one more for the mothership. */
    static final int STAGES = 4;

    private static final List<Feature> FEATURES = List.of(Feature.values());

    boolean has(Feature feature) {
        return number > FEATURES.indexOf(feature)
                && switch (feature) {
                    case MOTHERSHIP -> number % 5 == 0;
                    case BLACK_HOLE -> number % 5 == 2 || number % 5 == 4;
                    default -> true;
                };
    }

    /** Returns what is first met in this level, or the mothership if that is back. */
    Optional<Feature> highlight() {
        if (number <= FEATURES.size()) {
            return Optional.of(FEATURES.get(number - 1));
        }
        return Optional.of(Feature.MOTHERSHIP).filter(this::has);
    }

    /** Returns which sky and music it has. */
    int stage() {
        return has(Feature.MOTHERSHIP) ? STAGES - 1 : (number - 1) / 3 % (STAGES - 1);
    }

    int rocks() {
        return has(Feature.MOTHERSHIP) ? number / 5 : Math.min(3 + number / 2, 9);
    }

    /** Returns what the level's rocks are made of, by turns. The newest material is first, and the commonest. */
    List<Rock.Material> materials() {
        List<Rock.Material> materials = new ArrayList<>(List.of(Rock.Material.ORE, Rock.Material.STONE));
        if (has(Feature.IRON)) {
            materials.add(0, Rock.Material.IRON);
        }
        if (has(Feature.ICE)) {
            materials.add(0, Rock.Material.ICE);
        }
        if (has(Feature.MAGMA)) {
            materials.add(0, Rock.Material.MAGMA);
        }
        return materials;
    }

    /** Returns the factor on the speed of rocks and mines. */
    double pace() {
        return 0.9 + 0.07 * number;
    }

    /** Returns the steps between one saucer and the next. Before the freighters' level, only a slow player meets one. */
    int saucerSteps() {
        return (has(Feature.FREIGHTERS) ? Math.max(10 - number / 2, 4) : 35) * Game.SECOND;
    }

    int cometSteps() {
        return (highlight().equals(Optional.of(Feature.COMETS)) ? 6 : Math.max(18 - number / 2, 5)) * Game.SECOND;
    }

    int mines() {
        return has(Feature.MINES) && !has(Feature.MOTHERSHIP) ? Math.min(1 + number / 3, 8) : 0;
    }

    int reloadSteps() {
        return Math.max(120 - 5 * number, 40);
    }

    double boltSpeed() {
        return 2 + 0.11 * number;
    }

    /** Returns the most by which a freighter misses, in degrees. */
    double aimError() {
        return Math.max(22 - 1.5 * number, 5);
    }
}
