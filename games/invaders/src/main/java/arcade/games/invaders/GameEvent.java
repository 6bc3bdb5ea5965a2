package arcade.games.invaders;

import arcade.kit.Actor;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened in a {@link Battle}, where, and what it is worth.
 *
 * @param player whose doing it was, counted from 1, or 0 for nobody's
 */
record GameEvent(
        Kind kind,
        double x,
        double y,
        int player,
        int points,
        @Nullable Species species) {
    /** What can happen in a step. */
    enum Kind {
        STRODE,
        DROPPED,
        DIVE_BEGAN,
        MENDED,
        FIRED,
        ALIEN_SHOT,
        SHELL_CRACKED,
        DIVER_SHOT,
        DIVER_CRASHED,
        SAUCER_SHOT,
        BOSS_GRAZED,
        BOSS_HURT,
        GUN_DESTROYED,
        BOSS_DESTROYED,
        BEAM_AIMED,
        BEAM_FIRED,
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

    static GameEvent at(Kind kind, double x, double y) {
        return new GameEvent(kind, x, y, 0, 0, null);
    }

    static GameEvent of(Kind kind, Actor actor) {
        return new GameEvent(
                kind, actor.centerX(), actor.centerY(), 0, 0, actor instanceof Alien alien ? alien.species : null);
    }

    /** Returns this as a cannon's doing, for so many points. */
    GameEvent by(Cannon cannon, int worth) {
        return new GameEvent(kind, x, y, cannon.player, worth, species);
    }
}
