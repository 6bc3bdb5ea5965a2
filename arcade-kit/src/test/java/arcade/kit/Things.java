package arcade.kit;

/** Kinds for tests. */
final class Things {
    private Things() {}

    static class Ball extends Actor {
        Ball() {
            super(8, 8);
        }

        Ball(int width, int height) {
            super(width, height);
        }
    }

    static class Block extends Actor {
        Block() {
            super(8, 8);
        }

        Block(int width, int height) {
            super(width, height);
        }
    }

    static final class Brick extends Block {}

    static final class Coin extends Actor {
        Coin() {
            super(8, 8);
        }
    }

    /** Does what it is told each step. */
    static final class Script extends Actor {
        private final Runnable action;

        Script(Runnable action) {
            this.action = action;
        }

        @Override
        protected void run() {
            action.run();
        }
    }

    /** Returns walls of 8-pixel tiles, solid at each #. */
    static Walls walls(String... rows) {
        return new Walls(rows[0].length(), rows.length, 8, (column, row) -> rows[row].charAt(column) == '#');
    }
}
