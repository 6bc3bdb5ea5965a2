package arcade.kit.show;

import arcade.api.Align;
import arcade.api.Color;
import arcade.api.Group;
import arcade.api.Text;
import arcade.kit.Canvas;
import arcade.kit.Game;

/** A headline and a line of detail with nothing behind them. Drawn under the actors, it can show while play goes on. */
public final class Caption {
    /** The steps for which it shows. */
    public static final int STEPS = 4 * Game.SECOND;

    private final Game game;
    private final int top;
    private Group words = Group.of();
    private int until;

    /** Makes one that takes three lines of text from this y down, across the middle of a game's screen. */
    public Caption(Game game, int top) {
        this.game = game;
        this.top = top;
    }

    /** Shows these words in place of any others. The detail may be empty. */
    public void show(String title, String detail, Color color) {
        int middle = game.getHeader().width() / 2;
        words = Group.of(
                Text.of(title, middle, top, color).withScale(2).withAlign(Align.CENTER),
                Text.of(detail, middle, top + 2 * Text.CELL_HEIGHT, Color.SILVER)
                        .withAlign(Align.CENTER));
        until = game.steps() + STEPS;
    }

    /** Draws the words, until their time is up. */
    public void draw(Canvas canvas) {
        if (game.steps() < until) {
            canvas.add(words);
        }
    }
}
