package arcade.examples.mover;

import static arcade.api.Button.DOWN;
import static arcade.api.Button.LEFT;
import static arcade.api.Button.RIGHT;
import static arcade.api.Button.UP;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Header;
import arcade.api.Resource;
import arcade.api.Tone;
import arcade.api.Wave;
import arcade.kit.Actor;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.kit.Walls;
import arcade.kit.World;
import java.util.List;

/** Collect the coins, and keep clear of the balls. */
public final class Mover extends Game {
    private static final int TILE = 32;
    private static final String[] MAP = {
        "####################",
        "#P....#......#....o#",
        "#.....#..$...#..$..#",
        "#..$..#......#.....#",
        "#..................#",
        "#.......####.......#",
        "####....####....####",
        "#..................#",
        "#..$..#......#..$..#",
        "#.....#...$..#.....#",
        "#o....#......#....o#",
        "####################"
    };

    private boolean outlines;

    @Override
    public Header getHeader() {
        return Header.game(MAGIC, "mover", "Mover")
                .withControl("Move", UP, DOWN, LEFT, RIGHT)
                .withControl("Show hit boxes", Button.A)
                .withLatchedDirections();
    }

    @Override
    protected List<Resource> resources() {
        return List.of(Resource.tones("coin", Tone.of(Wave.SQUARE, 880, 90).withSlideTo(1760)));
    }

    @Override
    protected void start() {
        World world = world();
        world.solid(Player.class, Walls.class);
        world.onTouch(Player.class, Ball.class, (player, ball) -> gameOver());
        world.onTouch(Player.class, Coin.class, (player, coin) -> {
            coin.remove();
            addScore(10);
            play("coin");
        });
        world.onTouch(Ball.class, Walls.class, (ball, walls, contact) -> {
            ball.dx = contact.bounceX(ball.dx);
            ball.dy = contact.bounceY(ball.dy);
            return contact.slide();
        });

        world.add(new Room());
        for (int row = 0; row < MAP.length; row++) {
            for (int column = 0; column < MAP[row].length(); column++) {
                switch (MAP[row].charAt(column)) {
                    case 'P' -> addAt(new Player(), column, row);
                    case 'o' -> addAt(new Ball(), column, row);
                    case '$' -> addAt(new Coin(), column, row);
                    default -> {}
                }
            }
        }
    }

    private void addAt(Actor actor, int column, int row) {
        world().add(actor).placeCenter((column + 0.5) * TILE, (row + 0.5) * TILE);
    }

    @Override
    protected void step() {
        outlines ^= wasPressed(Button.A);
        if (world().count(Coin.class) == 0) {
            gameOver();
        }
    }

    @Override
    protected void draw(Canvas canvas) {
        world().draw(canvas);
        if (outlines) {
            world().drawOutlines(canvas);
        }
        canvas.text("SCORE " + score(), 32, 0, Color.WHITE);
    }

    final class Player extends Actor {
        Player() {
            super(16, 16);
        }

        @Override
        protected void run() {
            move(2.5 * axisX(), 2.5 * axisY());
        }

        @Override
        protected void draw(Canvas canvas) {
            canvas.rect(x(), y(), width(), height(), Color.GREEN);
        }
    }

    static final class Ball extends Actor {
        double dx;
        double dy;

        Ball() {
            super(16, 16);
            // The corners of a round thing's square should not hurt.
            setHitBox(2, 2, 12, 12);
        }

        @Override
        protected void added() {
            dx = random().nextDouble(1, 2);
            dy = random().nextDouble(1, 2);
        }

        @Override
        protected void run() {
            move(dx, dy);
        }

        @Override
        protected void draw(Canvas canvas) {
            canvas.circle(x(), y(), width(), Color.RED);
        }
    }

    static final class Coin extends Actor {
        Coin() {
            super(12, 12);
        }

        @Override
        protected void draw(Canvas canvas) {
            canvas.circle(x(), y(), width(), Color.YELLOW);
        }
    }

    static final class Room extends Walls {
        Room() {
            super(MAP[0].length(), MAP.length, TILE, Room::isWall);
        }

        static boolean isWall(int column, int row) {
            return MAP[row].charAt(column) == '#';
        }

        @Override
        protected void draw(Canvas canvas) {
            for (int row = 0; row < MAP.length; row++) {
                for (int column = 0; column < MAP[row].length(); column++) {
                    if (isWall(column, row)) {
                        canvas.rect(column * TILE, row * TILE, TILE, TILE, Color.INDIGO);
                    }
                }
            }
        }
    }
}
