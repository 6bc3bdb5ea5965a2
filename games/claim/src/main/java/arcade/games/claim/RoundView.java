package arcade.games.claim;

import static arcade.games.claim.FieldView.LEFT;
import static arcade.games.claim.FieldView.TOP;

import arcade.api.Color;
import arcade.api.Line;
import arcade.api.Sprite;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.kit.maze.Cell;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Draws a round: the field, and all that is on it. */
final class RoundView {
    /** The steps for which a marker still shows after a hit. */
    static final int SHATTERS_AFTER = Game.SECOND / 3;

    private static final int ECHOES = 10;
    private static final int ECHO_GAP = 4;

    private final Round round;
    private final FieldView field;
    private final Footer footer;
    private final int[] stepsSinceHit;

    /** Where the tangles have lately been, oldest first. These do no harm. */
    private final Deque<List<Line>> echoes = new ArrayDeque<>();

    private int now;

    RoundView(Round round, boolean showsOwners) {
        this.round = round;
        field = new FieldView(round.field(), round.level().picture(), showsOwners);
        footer = new Footer(round);
        stepsSinceHit = new int[round.markers().size()];
    }

    FieldView field() {
        return field;
    }

    void step() {
        field.step();
        for (int i = 0; i < stepsSinceHit.length; i++) {
            stepsSinceHit[i] = round.markers().get(i).isHit() ? stepsSinceHit[i] + 1 : 0;
        }
        if (++now % ECHO_GAP == 0) {
            List<Line> echo = new ArrayList<>();
            Color color = Art.rainbow(now / ECHO_GAP).mix(Color.NIGHT, 0.2);
            for (Foe foe : round.foes()) {
                if (foe instanceof Tangle) {
                    foe.rods().forEach(rod -> echo.add(line(rod, color, 2)));
                }
            }
            echoes.add(echo);
            if (echoes.size() > ECHOES) {
                echoes.remove();
            }
        }
    }

    void draw(Canvas canvas) {
        field.draw(canvas);
        footer.draw(canvas);
        if (field.isUncovered()) {
            return;
        }
        echoes.forEach(canvas::addAll);
        for (Prize prize : round.prizes()) {
            place(canvas, Art.prize(prize.kind(), now), Field.x(prize.tile()), Field.y(prize.tile()));
        }
        round.markers().forEach(marker -> drawTrail(canvas, marker));
        round.foes().forEach(foe -> drawFoe(canvas, foe));
        for (Spark spark : round.sparks()) {
            if (spark.isLive() || now / 6 % 2 == 0) {
                place(canvas, Art.spark(round.frozen() > 0 ? 0 : now), spark.x(), spark.y());
            }
        }
        for (Marker marker : round.markers()) {
            if (stepsSinceHit[marker.player() - 1] < SHATTERS_AFTER) {
                place(canvas, Art.marker(marker, round.markers().size() > 1, now), marker.x(), marker.y());
            }
        }
    }

    private void drawFoe(Canvas canvas, Foe foe) {
        boolean frozen = round.frozen() > 0;
        if (foe instanceof Mite) {
            place(canvas, Art.mite(frozen ? 0 : now), foe.x(), foe.y());
            return;
        }
        Color color = foe instanceof Spinner
                ? Color.RED
                : Art.rainbow(now / (2 * ECHO_GAP)).mix(Color.WHITE, 0.6);
        for (Rod rod : foe.rods()) {
            canvas.add(line(rod, frozen ? Color.SKY : color, FieldView.LINE));
        }
        if (foe instanceof Spinner) {
            place(canvas, Art.hub(), foe.x(), foe.y());
        }
    }

    private void drawTrail(Canvas canvas, Marker marker) {
        if (!marker.isDrawing()) {
            return;
        }
        List<Cell> trail = marker.trail();
        Color lost = now / 12 % 2 == 0 ? Color.RED : Color.MAROON;
        drawPath(canvas, trail, marker.isHit() ? lost : Art.color(marker.player(), marker.linePen()));
        if (marker.fuse() > 0) {
            int burnt = (int) marker.fuse();
            drawPath(canvas, trail.subList(0, burnt + 1), Color.BROWN);
            place(canvas, Art.flame(now), Field.x(trail.get(burnt)), Field.y(trail.get(burnt)));
        }
    }

    private static void drawPath(Canvas canvas, List<Cell> path, Color color) {
        Cell from = path.get(0);
        for (int i = 1; i < path.size(); i++) {
            Cell to = path.get(i);
            if (i == path.size() - 1 || !inLine(from, path.get(i + 1))) {
                canvas.add(FieldView.stroke(from, to, color));
                from = to;
            }
        }
    }

    private static boolean inLine(Cell one, Cell other) {
        return one.column() == other.column() || one.row() == other.row();
    }

    private static Line line(Rod rod, Color color, int thickness) {
        return Line.of(
                        Canvas.pixel(LEFT + rod.x() - rod.armX()),
                        Canvas.pixel(TOP + rod.y() - rod.armY()),
                        Canvas.pixel(LEFT + rod.x() + rod.armX()),
                        Canvas.pixel(TOP + rod.y() + rod.armY()),
                        color)
                .withThickness(thickness);
    }

    private static void place(Canvas canvas, Sprite sprite, double x, double y) {
        canvas.sprite(sprite, LEFT + x - Art.SIZE / 2.0, TOP + y - Art.SIZE / 2.0);
    }
}
