package arcade.games.summit;

import arcade.api.Color;
import arcade.api.Sound;
import arcade.kit.show.Effects;
import arcade.kit.show.Jingles;

/** The sounds, sparks, flashes and shakes for what happens in a level. */
final class Feedback {
    /** Gems that come within so many steps of each other sound higher and higher. */
    private static final int STREAK_STEPS = 50;

    private static final int NEAR_FLOOD = 64;

    private final SummitGame game;
    private final StageView view;
    private int lastGem;
    private int streak;

    Feedback(SummitGame game, StageView view) {
        this.game = game;
        this.view = view;
    }

    void show(GameEvent event) {
        Effects effects = game.effects();
        double x = event.x();
        double y = event.y();
        Sound sound = Sound.play(event.type() == GameEvent.Type.GOAL ? Jingles.LEVEL_CLEAR : Sounds.of(event.type()));
        switch (event.type()) {
            case JUMP, LAND -> view.puff(x, y - 2, 4, 220, Color.CREAM);
            case AIR_JUMP, FEATHER -> view.puff(x, y, 8, 360, Color.LIME);
            case SPRING -> view.puff(x, y, 6, 140, Color.PINK);
            case CRACK -> {}
            case STOMP -> {
                view.puff(x, y, 8, 360, Color.WHITE);
                effects.shake(1);
            }
            case GEM -> {
                streak = game.steps() - lastGem < STREAK_STEPS ? Math.min(streak + 1, 4) : 0;
                lastGem = game.steps();
                sound = sound.withPitch(1 + streak / 8.0);
                view.removeTile(x, y);
                view.puff(x, y, 6, 360, Color.YELLOW);
            }
            case STAR -> {
                effects.burst(x, y, 16, Color.YELLOW, Color.WHITE);
                effects.flash(Color.YELLOW);
            }
            case KEY -> {
                view.puff(x, y, 10, 360, Color.YELLOW);
                effects.popUp("OPEN", x, y, Color.YELLOW);
                effects.shake(2);
            }
            case LANTERN -> view.puff(x, y - 8, 12, 360, Color.ORANGE);
            case FALL -> {
                effects.burst(x, y, 14, Color.RED, Color.YELLOW, Color.WHITE);
                effects.flash(Color.RED);
                effects.shake(3);
            }
            case GOAL -> effects.burst(x, y - Tile.SIZE, 24, Color.YELLOW, Color.ORANGE, Color.WHITE);
        }
        game.play(sound);
    }

    /** Warns of a flood that is close behind. */
    void rumble(Climb climb) {
        if (climb.lead() < NEAR_FLOOD && climb.time() % 30 == 0) {
            game.effects().shake(1);
            game.play(Sounds.RUMBLE);
        }
    }
}
