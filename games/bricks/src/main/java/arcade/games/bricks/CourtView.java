package arcade.games.bricks;

import arcade.api.Area;
import arcade.api.Circle;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Header;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.api.TileMap;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.kit.maze.MazeView;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Draws a court, and changes nothing in it. */
final class CourtView {
    private static final int TILE = 16;
    private static final int WIDTH = Wall.RIGHT - Wall.LEFT;
    private static final int HEIGHT = Header.DEFAULT_HEIGHT - Wall.TOP;
    private static final int TRAIL = 5;

    private final Court court;
    private final List<MazeView<Brick>> walls;
    private final Panels panels;
    private final Map<Level, Drawable> sceneries = new EnumMap<>(Level.class);
    private final Map<Integer, Deque<Area>> trails = new TreeMap<>();

    CourtView(Court court) {
        this.court = court;
        walls = List.of(wall(0), wall(1));
        panels = new Panels(court);
    }

    private static Drawable scenery(Level level) {
        return Group.of(
                Rect.of(Wall.LEFT, Wall.TOP, WIDTH, HEIGHT, Color.NIGHT), floor(level.color()), frame(level.color()));
    }

    private static Drawable floor(Color color) {
        List<Sprite> tile = List.of(Art.FLOOR.withTint(Color.NIGHT.mix(color, 0.1)));
        return TileMap.of(Wall.LEFT, Wall.TOP, WIDTH / TILE, tile, new int[WIDTH / TILE * (HEIGHT / TILE)])
                .withGlyph(Glyph.NONE);
    }

    private static Drawable frame(Color color) {
        Sprite pipe = Art.PIPE.withTint(color);
        Color dark = color.mix(Color.NIGHT, 0.7);
        List<Sprite> tiles = List.of(
                pipe.withGlyph(Glyph.of("││", color.mix(dark, 0.5)).withBackground(dark)),
                pipe.withFrame(1).withGlyph(Glyph.of("[]", color).withBackground(dark)),
                pipe.withFrame(2).withGlyph(Glyph.of("══", color.mix(dark, 0.5)).withBackground(dark)));
        int columns = WIDTH / TILE + 2;
        int[] cells = new int[columns * (HEIGHT / TILE + 1)];
        Arrays.fill(cells, TileMap.EMPTY);
        Arrays.fill(cells, 0, columns, 2);
        for (int row = 0; row <= HEIGHT / TILE; row++) {
            cells[row * columns] = row % 7 == 0 ? 1 : 0;
            cells[row * columns + columns - 1] = cells[row * columns];
        }
        return TileMap.of(Wall.LEFT - TILE, Wall.TOP - TILE, columns, tiles, cells);
    }

    /** Returns the wall with the bricks that blink at one of their frames. */
    private MazeView<Brick> wall(int frame) {
        MazeView<Brick> view =
                new MazeView<>(court.wall().bricks(), Wall.LEFT, Wall.TOP, Wall.BRICK_WIDTH, Wall.BRICK_HEIGHT);
        for (Brick brick : Brick.values()) {
            if (brick != Brick.NONE) {
                view.show(brick, BrickArt.sprite(brick).withFrame(BrickArt.blinks(brick) ? frame : 0));
            }
        }
        return view;
    }

    /** Notes where the balls are, for their trails. Call it before they move. */
    void track() {
        List<Ball> balls = court.balls();
        if (trails.size() > balls.size()) {
            trails.keySet().retainAll(balls.stream().map(Ball::id).toList());
        }
        for (Ball ball : balls) {
            Deque<Area> trail = trails.computeIfAbsent(ball.id(), unused -> new ArrayDeque<>());
            trail.addFirst(Area.of(Canvas.pixel(ball.x()), Canvas.pixel(ball.y()), Ball.SIZE, Ball.SIZE));
            if (trail.size() > TRAIL) {
                trail.removeLast();
            }
        }
    }

    /** Draws the floor and the frame in a level's colour, and the panels. */
    void drawFloor(Canvas canvas, Level level, int toGo) {
        canvas.add(sceneries.computeIfAbsent(level, CourtView::scenery));
        canvas.add(panels.drawable(toGo));
    }

    /** Draws the line that lies below so many rows of bricks. */
    static void drawLine(Canvas canvas, int rows) {
        canvas.add(Rect.of(Wall.LEFT, Wall.TOP + rows * Wall.BRICK_HEIGHT, WIDTH, 2, Color.MAROON)
                .withGlyph(Glyph.of("- ".repeat(WIDTH / Text.CELL_WIDTH / 2), Color.RED)));
    }

    void drawWall(Canvas canvas, int now) {
        canvas.add(walls.get(now / 20 % 2).drawable());
        court.all(Warden.class).forEach(warden -> FoeArt.draw(canvas, warden));
    }

    /** Draws what the players must follow. */
    void drawFlying(Canvas canvas, int now) {
        if (isLit(Power.NET, now)) {
            canvas.add(Rect.of(Wall.LEFT, Court.NET_TOP, WIDTH, 3, Color.LIME.withAlpha(now % 12 < 6 ? 255 : 190))
                    .withGlyph(Glyph.of("~".repeat(WIDTH / Text.CELL_WIDTH), Color.LIME)));
        }
        court.all(Drifter.class).forEach(drifter -> FoeArt.draw(canvas, drifter, now));
        court.all(Bolt.class).forEach(bolt -> canvas.sprite(Art.BOLT, bolt.x(), bolt.y()));
        for (Capsule capsule : court.all(Capsule.class)) {
            canvas.add(Art.capsule(capsule.power(), now / 6 % Art.CAPSULE_FRAMES)
                    .withOffset(Canvas.pixel(capsule.x()), Canvas.pixel(capsule.y())));
        }
        court.all(Spark.class).forEach(spark -> FoeArt.draw(canvas, spark, now));
        court.balls().forEach(ball -> drawBall(canvas, ball, now));
    }

    /** Says whether to show a power: it blinks before it runs out. */
    private boolean isLit(Power power, int now) {
        int left = court.powers().stepsLeft(power);
        return left > Game.SECOND * 3 / 2 || (left > 0 && now % 16 < 10);
    }

    void drawPaddles(Canvas canvas, int now) {
        court.paddles().forEach(paddle -> drawPaddle(canvas, paddle, now));
    }

    private void drawPaddle(Canvas canvas, Paddle paddle, int now) {
        int shaft = paddle.width() - 2 * Paddle.TIP;
        boolean armed = court.powers().has(Power.LASER);
        Sprite tip = Art.TIP.withFrame((armed ? 2 : 0) + now / 15 % 2);
        Color tipColor = armed ? Color.RED : Color.ORANGE;
        Color shaftColor = shaftColor(paddle, now);

        int cells = (paddle.width() + Text.CELL_WIDTH / 2) / Text.CELL_WIDTH;
        Group picture = Group.of(
                tip.at(0, -Art.TIP_RISE),
                Art.SHAFT.at(Paddle.TIP, 0).withScale(shaft, 1).withTint(shaftColor),
                tip.at(Paddle.TIP + shaft, -Art.TIP_RISE).withFlip(true, false));
        int x = Canvas.pixel(paddle.x());
        int y = Canvas.pixel(paddle.y());
        canvas.add(picture.withOffset(x, y).withGlyph(Glyph.of("▀".repeat(cells), tipColor)));
        // A glyph has one colour, so the middle of the paddle needs its own.
        String middle = (paddle.isStunned() ? "▒" : "▀").repeat(cells - 2 * Paddle.TIP / Text.CELL_WIDTH);
        canvas.add(Rect.of(x + Paddle.TIP, y, shaft, Paddle.HEIGHT, Color.TRANSPARENT)
                .withGlyph(Glyph.of(middle, shaftColor)));
        if (court.paddles().size() > 1) {
            Glyph number =
                    Glyph.of(Integer.toString(paddle.player), Color.BLACK).withBackground(shaftColor);
            canvas.add(Art.NUMBER
                    .withFrame(paddle.player - 1)
                    .at(x + paddle.width() / 2 - 4, y)
                    .withGlyph(number));
        }
    }

    /** A power's colour shows only when one plays. Two need their own to tell the paddles apart. */
    private Color shaftColor(Paddle paddle, int now) {
        if (paddle.isStunned()) {
            return Color.MAROON;
        } else if (court.paddles().size() > 1) {
            return paddle.player == 1 ? Color.WHITE : Color.LIME;
        }
        return isLit(Power.TINY, now) ? Color.YELLOW : isLit(Power.WIDE, now) ? Color.SKY : Color.WHITE;
    }

    private void drawBall(Canvas canvas, Ball ball, int now) {
        boolean burning = isLit(Power.FIRE, now);
        if (ball.isRiding()) {
            drawAim(canvas, ball, now);
        } else {
            drawTrail(canvas, ball, burning ? Color.ORANGE : court.powers().has(Power.SLOW) ? Color.VIOLET : Color.SKY);
        }
        Sprite sprite = Art.BALL.withFrame(burning ? 1 + now / 4 % 2 : 0);
        canvas.sprite(ball.isGhost() ? sprite.withTint(Color.LIME) : sprite, ball.x(), ball.y());
    }

    private static void drawAim(Canvas canvas, Ball ball, int now) {
        for (int distance = 16 + now / 2 % 16; distance < 80; distance += 16) {
            int x = Canvas.pixel(ball.centerX() + ball.dx() * distance);
            int y = Canvas.pixel(ball.centerY() + ball.dy() * distance);
            canvas.add(Rect.of(x - 1, y - 1, 2, 2, Color.SILVER).withGlyph(Glyph.of("·", Color.GRAY)));
        }
    }

    private void drawTrail(Canvas canvas, Ball ball, Color color) {
        int age = 0;
        for (Area spot : trails.getOrDefault(ball.id(), new ArrayDeque<>(0))) {
            int inset = ++age / 2;
            canvas.add(Circle.of(
                            spot.x() + inset, spot.y() + inset, Ball.SIZE - 2 * inset, color.withAlpha(170 - 25 * age))
                    .withGlyph(Glyph.NONE));
        }
    }
}
