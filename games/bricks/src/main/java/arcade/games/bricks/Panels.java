package arcade.games.bricks;

import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Rect;
import arcade.api.Text;
import arcade.kit.Canvas;
import arcade.kit.show.Gauge;
import java.util.Arrays;
import java.util.List;

/** The margins of the screen: the chain on the left, and on the right what each capsule does and how long it lasts. */
final class Panels {
    private static final int CELL = Text.CELL_WIDTH;
    private static final int LINE = Text.CELL_HEIGHT;
    private static final int RIGHT = Wall.RIGHT + 3 * CELL;
    private static final int BAR_CELLS = 6;
    private static final int METER_BOTTOM = 19 * LINE;
    private static final List<Color> HEAT = List.of(
            Color.SILVER, Color.SKY, Color.CYAN, Color.GREEN, Color.LIME, Color.YELLOW, Color.ORANGE, Color.RED);
    private static final List<Power> POWERS = List.of(Power.values());

    private final Court court;
    private int[] shown = {};
    private Group drawn = Group.of();

    Panels(Court court) {
        this.court = court;
    }

    /** Returns the colour that stands for a multiplier. */
    private static Color heat(int multiplier) {
        return HEAT.get(Math.min(multiplier, HEAT.size()) - 1);
    }

    /** Returns the same instance for as long as nothing in it changes. */
    Drawable drawable(int toGo) {
        int[] state = new int[POWERS.size() + 2];
        for (int i = 0; i < POWERS.size(); i++) {
            state[i] = bar(POWERS.get(i));
        }
        state[POWERS.size()] = court.chain().length();
        state[POWERS.size() + 1] = toGo;
        if (!Arrays.equals(state, shown)) {
            shown = state;
            Canvas canvas = new Canvas();
            drawChain(canvas, toGo);
            drawPowers(canvas);
            drawn = Group.of(canvas.drawables());
        }
        return drawn;
    }

    /** Returns the cells of a power's bar that are lit. */
    private int bar(Power power) {
        return court.powers().has(power) ? Gauge.lit(court.powers().stepsLeft(power), power.steps(), BAR_CELLS) : 0;
    }

    private void drawChain(Canvas canvas, int toGo) {
        canvas.text("CHAIN", CELL, 2 * LINE, Color.GRAY);
        canvas.text("×".concat(Integer.toString(court.multiplier())), 2 * CELL, 3 * LINE, heat(court.multiplier()));
        for (int link = 0; link < Chain.LONGEST; link += 2) {
            Color color = link < court.chain().length() - 1 ? heat(2 + link / Chain.BRICKS_A_STEP) : Color.NAVY;
            canvas.add(Rect.of(2 * CELL, METER_BOTTOM - (link / 2 + 1) * LINE + 2, 3 * CELL, LINE - 4, color)
                    .withGlyph(Glyph.of("▆▆▆", color)));
        }
        canvas.text("TO GO", CELL, 20 * LINE, Color.GRAY);
        canvas.text(Integer.toString(toGo), 2 * CELL, 21 * LINE, Color.WHITE);
    }

    private void drawPowers(Canvas canvas) {
        int y = 2 * LINE;
        for (Power power : POWERS) {
            Color color = Art.color(power);
            int lit = bar(power);
            canvas.text(power.name(), RIGHT, y, lit > 0 ? color : color.mix(Color.BLACK, 0.5));
            if (lit > 0) {
                canvas.add(
                        Rect.of(RIGHT, y + LINE + 2, lit * CELL, 6, color).withGlyph(Glyph.of("▀".repeat(lit), color)));
            }
            y += 2 * LINE;
        }
    }
}
