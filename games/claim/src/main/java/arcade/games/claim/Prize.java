package arcade.games.claim;

import arcade.kit.maze.Cell;

/** Something that lies on a tile, and goes to whoever claims that. */
record Prize(Kind kind, Cell tile) {
    enum Kind {
        GEM(500),
        /** Stops every foe and spark for a while. */
        CLOCK(100);

        private final int points;

        Kind(int points) {
            this.points = points;
        }

        int points() {
            return points;
        }
    }
}
