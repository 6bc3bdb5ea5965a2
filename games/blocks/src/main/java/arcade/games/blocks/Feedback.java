package arcade.games.blocks;

import static arcade.api.Header.DEFAULT_WIDTH;
import static arcade.games.blocks.Art.BLOCK;

import arcade.api.Color;
import arcade.api.Sound;
import arcade.kit.Game;
import arcade.kit.Randoms;
import arcade.kit.show.Effects;
import arcade.kit.show.Jingles;
import java.util.List;

/** The sounds and effects for what happens in a well. */
final class Feedback {
    private final Game game;
    private final Effects effects;

    Feedback(Game game, Effects effects) {
        this.game = game;
        this.effects = effects;
    }

    /** Takes an event from the well whose left edge is at some x. */
    void announce(GameEvent event, int left) {
        int middle = left + Well.WIDTH * BLOCK / 2;
        if (event instanceof GameEvent.Made made) {
            play(Sounds.of(made.move()), middle, 1);
        } else if (event instanceof GameEvent.Fell fell && fell.move() == Move.DROP) {
            play(Sounds.DROP, middle, 1);
        } else if (event instanceof GameEvent.Locked locked) {
            Piece piece = locked.piece();
            play(Sounds.LOCK, middle, 1);
            effects.burst(
                    left + (piece.x() + 0.5) * BLOCK, WellView.top(piece.y()) + BLOCK, 4, Art.color(piece.shape()));
        } else if (event instanceof GameEvent.Cleared cleared) {
            showClear(cleared, middle);
        } else if (event instanceof GameEvent.Raised raised) {
            play(Sounds.RAISE, middle, 1);
            effects.shake(raised.rows());
        } else if (event instanceof GameEvent.ToppedOut) {
            play(Sounds.TOP_OUT, middle, 1);
            effects.shake(6);
        }
    }

    private void showClear(GameEvent.Cleared cleared, int middle) {
        Clear clear = cleared.clear();
        boolean great = clear.rows() == 4 || clear.spin() || clear.emptied();
        play(great ? Sounds.GREAT : Sounds.CLEAR, middle, 1 + 0.06 * Math.min(12, clear.combo() + clear.rows() - 1));
        for (int row : cleared.rows()) {
            for (int side = -1; side <= 1; side++) {
                effects.burst(middle + side * 3 * BLOCK, WellView.top(row) + BLOCK / 2.0, 6, Color.WHITE, Color.YELLOW);
            }
        }
        int y = WellView.top(Math.min(Well.HEIGHT - 3, cleared.rows().get(clear.rows() - 1) + 5));
        if (great || clear.rows() > 1) {
            effects.popUp(clear.name(), middle, y, great ? Color.YELLOW : Color.WHITE);
        }
        if (clear.backToBack()) {
            effects.popUp("BACK TO BACK", middle, y, Color.PINK);
        }
        if (clear.combo() > 0) {
            effects.popUp("COMBO " + clear.combo(), middle, y, Color.CYAN);
        }
        if (great) {
            effects.shake(3);
        }
    }

    private void play(String sound, int x, double pitch) {
        game.play(Sound.play(sound).withPan(2.0 * x / DEFAULT_WIDTH - 1).withPitch(pitch));
    }

    void levelUp(int level) {
        game.play(Jingles.EXTRA_LIFE);
        say("LEVEL " + level, Color.LIME);
    }

    void say(String text, Color color) {
        effects.popUp(text, DEFAULT_WIDTH / 2.0, WellView.top(Well.HEIGHT - 4), color);
    }

    /** Plays a fanfare, and sets off fireworks for some steps. */
    void celebrate(int steps) {
        game.play(Jingles.LEVEL_CLEAR);
        for (int at = 10; at < steps - 20; at += 12) {
            Color color = Art.color(Randoms.pick(List.of(Shape.values()), game.random()));
            int x = 40 + at * 211 % (DEFAULT_WIDTH - 80);
            int y = 40 + at * 37 % 90;
            game.after(at, () -> {
                effects.burst(x, y, 40, color, Color.WHITE);
                play(Sounds.DROP, x, 1.5);
            });
        }
    }
}
