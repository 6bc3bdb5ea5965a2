package arcade.games.snake;

import static arcade.kit.maze.MazeView.TILE;

import arcade.api.Glyph;
import arcade.games.snake.Snake.Segment;
import arcade.games.snake.SnakeArt.Face;
import arcade.kit.Canvas;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.MazeView;
import java.util.List;

/** Draws the snakes a cell at a time. Each cell shows the stretch of skin that is sliding through it. */
final class SnakeView {
    private final Garden garden;
    private final MazeView<Ground> cells;

    SnakeView(Garden garden, MazeView<Ground> cells) {
        this.garden = garden;
        this.cells = cells;
    }

    void draw(Canvas canvas, int now) {
        for (Snake snake : garden.snakes()) {
            if (!snake.isGone()) {
                draw(canvas, snake, SnakeArt.of(snake.index()), now);
            }
        }
    }

    private void draw(Canvas canvas, Snake snake, SnakeArt art, int now) {
        List<Segment> body = snake.body();
        int last = body.size() - 1;
        int lag = TILE - (int) (snake.slide() * TILE);
        Face face = face(snake, now);

        Segment vacated = snake.vacated();
        if (vacated != null) {
            piece(canvas, art, vacated, body.get(last), SnakeArt.TAIL - TILE + lag, Glyph.NONE);
        }
        // The tail of a growing snake stays where it is.
        piece(canvas, art, body.get(last), body.get(last - 1), SnakeArt.TAIL + (vacated == null ? 0 : lag), art.tail());
        for (int i = last - 1; i > 0; i--) {
            int skin = i == 1 ? face.skin() - TILE : SnakeArt.BODY;
            piece(canvas, art, body.get(i), body.get(i - 1), skin + lag, art.body(i));
        }
        Segment head = body.get(0);
        piece(canvas, art, head, head, face.skin() + lag, art.head(face, head.heading()));
    }

    private void piece(Canvas canvas, SnakeArt art, Segment segment, Segment ahead, int skin, Glyph glyph) {
        Direction in = segment.heading();
        Cell cell = segment.cell();
        canvas.sprite(art.piece(skin, in, ahead.heading()).withGlyph(glyph), cells.x(cell), cells.y(cell));
    }

    private Face face(Snake snake, int now) {
        if (snake.hasCrashed()) {
            return Face.DAZED;
        }
        for (int distance = 1; distance <= 2; distance++) {
            Cell ahead = snake.head().next(snake.heading(), distance);
            if (ahead.equals(garden.apple())
                    || garden.feature(Prize.class)
                            .filter(prize -> prize.occupies(ahead))
                            .isPresent()) {
                return Face.GAPING;
            }
        }
        return now % 70 < 16 ? Face.TASTING : Face.CALM;
    }
}
