package arcade.games.claim;

import static arcade.games.claim.FieldView.LEFT;
import static arcade.games.claim.FieldView.TOP;

import arcade.api.Color;
import arcade.api.Line;
import arcade.api.Sprite;
import arcade.games.claim.Round.Claimed;
import arcade.games.claim.Round.Outcome;
import arcade.games.claim.Tangle.Pose;
import arcade.kit.Canvas;
import arcade.kit.maze.Cell;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Draws a round: the field, and all that moves on it. */
final class RoundView {
    private static final int ECHOES = 10;
    private static final int ECHO_GAP = 4;
    private static final List<Color> RAINBOW = List.of(
            Color.MAGENTA, Color.RED, Color.ORANGE, Color.YELLOW, Color.LIME, Color.CYAN, Color.BLUE, Color.VIOLET);

    private final Round round;
    private final FieldView field;

    /** Where the tangles have lately been, oldest first. These do no harm. */
    private final Deque<Line> echoes = new ArrayDeque<>();

    private int now;
    private boolean markerShown = true;

    RoundView(Round round) {
        this.round = round;
        field = new FieldView(round.field(), round.level().number() - 1);
    }

    void add(Claimed claim) {
        field.add(claim);
    }

    void showMarker(boolean shown) {
        markerShown = shown;
    }

    void step() {
        field.step();
        if (++now % ECHO_GAP == 0 && round.outcome() == Outcome.PLAYING) {
            for (Tangle tangle : round.tangles()) {
                Color color = RAINBOW.get(now / ECHO_GAP % RAINBOW.size()).mix(Color.NIGHT, 0.2);
                echoes.add(rod(tangle.pose(), color, 2));
                if (echoes.size() > ECHOES * round.tangles().size()) {
                    echoes.remove();
                }
            }
        }
    }

    void draw(Canvas canvas) {
        field.draw(canvas);
        for (Line echo : echoes) {
            canvas.add(echo);
        }
        drawTrail(canvas);
        for (Tangle tangle : round.tangles()) {
            Color tint = RAINBOW.get(now / (2 * ECHO_GAP) % RAINBOW.size());
            canvas.add(rod(tangle.pose(), tint.mix(Color.WHITE, 0.6), FieldView.LINE));
        }
        for (Spark spark : round.sparks()) {
            if (spark.isLive() || now / 6 % 2 == 0) {
                place(canvas, Art.spark(now), spark.x(), spark.y());
            }
        }
        Marker marker = round.marker();
        if (markerShown) {
            place(canvas, Art.marker(marker.pen(), now), marker.x(), marker.y());
        }
    }

    private void drawTrail(Canvas canvas) {
        Marker marker = round.marker();
        if (!marker.isDrawing()) {
            return;
        }
        List<Cell> trail = marker.trail();
        boolean lost = round.outcome() != Outcome.PLAYING && round.outcome() != Outcome.SPLIT;
        Color color = lost ? (now / 6 % 2 == 0 ? Color.RED : Color.MAROON) : Art.color(marker.linePen());
        drawPath(canvas, trail, color);
        if (round.fuse() > 0) {
            int burnt = (int) round.fuse();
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

    private static Line rod(Pose pose, Color color, int thickness) {
        return Line.of(
                        Canvas.pixel(LEFT + pose.x() - pose.armX()),
                        Canvas.pixel(TOP + pose.y() - pose.armY()),
                        Canvas.pixel(LEFT + pose.x() + pose.armX()),
                        Canvas.pixel(TOP + pose.y() + pose.armY()),
                        color)
                .withThickness(thickness);
    }

    private static void place(Canvas canvas, Sprite sprite, double x, double y) {
        canvas.sprite(sprite, LEFT + x - Art.SIZE / 2.0, TOP + y - Art.SIZE / 2.0);
    }
}
