package arcade.games.summit;

import arcade.api.Storage;
import java.util.OptionalInt;

/** What a player keeps from run to run: the best time of each level that they have finished, and the stars. */
record Progress(Storage storage) {
    /** Returns the highest level that a climb may start in. */
    int reached() {
        int level = 1;
        while (level < Level.COUNT && bestSteps(level).isPresent()) {
            level++;
        }
        return level;
    }

    OptionalInt bestSteps(int level) {
        String saved = storage.get("best-" + level).orElse("");
        return saved.matches("[0-9]{1,9}") ? OptionalInt.of(Integer.parseInt(saved)) : OptionalInt.empty();
    }

    void finish(int level, int steps) {
        storage.put(
                "best-" + level,
                Integer.toString(Math.min(steps, bestSteps(level).orElse(steps))));
    }

    boolean hasStar(int level) {
        return storage.get("star-" + level).isPresent();
    }

    void takeStar(int level) {
        storage.put("star-" + level, "found");
    }

    int stars() {
        int stars = 0;
        for (int level = 1; level <= Level.COUNT; level++) {
            stars += hasStar(level) ? 1 : 0;
        }
        return stars;
    }
}
