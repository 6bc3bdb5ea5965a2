package arcade.games.invaders;

import static arcade.kit.Game.SECOND;

import arcade.kit.Actor;

/** A member of the {@link Formation}. On a dive it keeps its place there, and returns to it from above. */
final class Alien extends Actor {
    static final int WIDTH = 32;
    static final int HEIGHT = 24;

    /** How long it flutters in its place before a dive, as a warning. */
    static final int WARNING_STEPS = 2 * SECOND / 3;

    static final double DIVE_SPEED = 2.25;

    /** A ghost is faded for the last part of each such time. */
    static final int GHOST_STEPS = 3 * SECOND;

    private static final int FADED_STEPS = SECOND + SECOND / 4;
    private static final double STEERING = 0.07;

    /** Below this a diver holds its course, so that it can be dodged. */
    private static final int COMMITTED = 240;

    private enum Flight {
        MARCHING,
        WARNING,
        DIVING,
        RETURNING
    }

    final Species species;
    private final int phase;
    private Flight flight = Flight.MARCHING;
    private int homeX;
    private int homeY;
    private int warningLeft;
    private double drift;
    private boolean cracked;

    Alien(Species species, int homeX, int homeY) {
        super(WIDTH, HEIGHT);
        this.species = species;
        this.homeX = homeX;
        this.homeY = homeY;
        phase = 2 * homeY;
        place(homeX, homeY);
    }

    @Override
    protected void run() {
        switch (flight) {
            case MARCHING -> {}
            case WARNING -> flight = --warningLeft > 0 ? Flight.WARNING : Flight.DIVING;
            case DIVING -> swoop();
            case RETURNING -> {
                place(homeX, Math.min(homeY, y() + DIVE_SPEED));
                flight = y() < homeY ? Flight.RETURNING : Flight.MARCHING;
            }
        }
    }

    private void swoop() {
        if (y() < COMMITTED) {
            double target = Cannon.nearestX(world(), centerX());
            drift = 0.97 * drift + STEERING * Math.signum(target - centerX());
        }
        double dx = Math.max(-x(), Math.min(Battle.WIDTH - WIDTH - x(), drift));
        if (move(dx, DIVE_SPEED) && isOutside()) {
            place(homeX, -HEIGHT);
            flight = Flight.RETURNING;
        }
    }

    /** Moves its place in the formation, and itself if it is there. */
    void stride(int dx, int dy) {
        homeX += dx;
        homeY += dy;
        if (isAlive() && !isAway()) {
            move(dx, dy);
        }
    }

    void dive() {
        flight = Flight.WARNING;
        warningLeft = WARNING_STEPS;
        drift = homeX < Battle.WIDTH / 2 ? -2 : 2;
    }

    void recall() {
        flight = Flight.MARCHING;
        place(homeX, homeY);
    }

    /** Takes a crab's shell, and says whether it had one. */
    boolean crack() {
        boolean shelled = species == Species.CRAB && !cracked;
        cracked |= shelled;
        return shelled;
    }

    boolean isCracked() {
        return cracked;
    }

    /** Says whether it is a ghost that shots pass through just now. Each row fades in its turn. */
    boolean isFaded() {
        return species == Species.GHOST && (world().steps() + phase) % GHOST_STEPS >= GHOST_STEPS - FADED_STEPS;
    }

    boolean isMarching() {
        return flight == Flight.MARCHING;
    }

    boolean isAway() {
        return flight == Flight.DIVING || flight == Flight.RETURNING;
    }

    /** Returns its worth, which is tripled on a dive. */
    int points() {
        return species.points * (flight == Flight.DIVING ? 3 : 1);
    }

    int homeX() {
        return homeX;
    }

    int homeY() {
        return homeY;
    }
}
