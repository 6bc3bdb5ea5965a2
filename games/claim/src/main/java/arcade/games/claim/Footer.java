package arcade.games.claim;

import arcade.api.Align;
import arcade.api.Color;
import arcade.api.Header;
import arcade.api.Text;
import arcade.kit.Canvas;
import arcade.kit.show.Gauge;

/**
 * The screen's last row: the pens, the way to the goal, and the time that a clock has left. The field ends above it,
 * because the cabinet writes its own notes there, which would hide a marker.
 */
record Footer(Round round) {
    static final int TOP = Header.DEFAULT_HEIGHT - Text.CELL_HEIGHT;

    private static final int GAUGE = 20;

    void draw(Canvas canvas) {
        for (Marker marker : round.markers()) {
            boolean left = marker.player() == 1;
            int x = left ? FieldView.LEFT : Header.DEFAULT_WIDTH - FieldView.LEFT;
            canvas.add(Text.of(marker.pen() + " PEN", x, TOP, Art.color(marker.player(), marker.pen()))
                    .withAlign(left ? Align.LEFT : Align.RIGHT));
        }
        int percent = round.field().percent();
        int goal = round.level().goal();
        String share = " " + (percent < 10 ? " " : "") + percent + "% OF " + goal + "%";
        boolean frozen = round.frozen() > 0 && round.outcome() == Round.Outcome.PLAYING;
        String gauge = frozen
                ? "FROZEN " + Gauge.bar(Gauge.lit(round.frozen(), Round.FREEZE, GAUGE - 7), GAUGE - 7)
                : Gauge.bar(GAUGE * percent / goal, GAUGE);
        canvas.centeredText(gauge + " " + share, Header.DEFAULT_WIDTH / 2.0, TOP, frozen ? Color.SKY : Color.CREAM);
    }
}
