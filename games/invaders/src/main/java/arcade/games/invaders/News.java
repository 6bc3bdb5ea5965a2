package arcade.games.invaders;

import arcade.kit.Actor;
import org.jspecify.annotations.Nullable;

/** Something that happened in a {@link Battle}, where, and what it is worth. */
record News(
        Kind kind, double x, double y, int points, @Nullable Species species) {
    /** What can happen in a step. */
    enum Kind {
        STRODE,
        DROPPED,
        DIVE_BEGAN,
        FIRED,
        ALIEN_SHOT,
        DIVER_SHOT,
        DIVER_CRASHED,
        SAUCER_SHOT,
        BOMB_DROPPED,
        BOMB_SHOT,
        BOMB_LANDED,
        SHIELD_CHIPPED,
        CAPSULE_CAUGHT,
        SHIELDS_REBUILT,
        STREAK_ROSE,
        STREAK_BROKE,
        CANNON_LOST,
        INVADED,
        CLEARED
    }

    News(Kind kind, double x, double y, int points) {
        this(kind, x, y, points, null);
    }

    static News of(Kind kind, Actor actor, int points) {
        return new News(
                kind, actor.centerX(), actor.centerY(), points, actor instanceof Alien alien ? alien.species : null);
    }
}
