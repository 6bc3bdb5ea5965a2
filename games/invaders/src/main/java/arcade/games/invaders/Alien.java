package arcade.games.invaders;

import static arcade.kit.Game.SECOND;

import arcade.kit.Actor;

/** A member of the {@link Formation}. On a dive it keeps its place there, and returns to it from above. */
final class Alien extends Actor {
    static final int WIDTH = 32;
    static final int HEIGHT = 24;

    /** How long it flutters in its place before a dive, as a warning. */
    static final int WARNING_STEPS = 2 * SECOND / 3;

    private static final double DIVE_SPEED = 2.25;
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
    private Flight flight = Flight.MARCHING;
    private int homeX;
    private int homeY;
    private int warningLeft;
    private double drift;

    Alien(Species species, int homeX, int homeY) {
        super(WIDTH, HEIGHT);
        this.species = species;
        this.homeX = homeX;
        this.homeY = homeY;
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
            double target = world().first(Cannon.class).map(Actor::centerX).orElse(centerX());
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
        if (!isAway()) {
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
