package arcade.examples.paddles;

import static arcade.api.Header.DEFAULT_HEIGHT;
import static arcade.api.Header.DEFAULT_WIDTH;

import arcade.api.Align;
import arcade.api.Button;
import arcade.api.Color;
import arcade.api.GameMode;
import arcade.api.Header;
import arcade.api.Palette;
import arcade.api.Resource;
import arcade.api.Standings;
import arcade.api.Text;
import arcade.api.Tone;
import arcade.api.Wave;
import arcade.kit.Canvas;
import arcade.kit.Game;
import java.util.Arrays;
import java.util.List;

/** Two bats and a ball. In a rally every return scores until the first miss; a match goes to the first with five points. */
public final class Paddles extends Game {
    static final int POINTS_TO_WIN = 5;

    private static final int BAT_HEIGHT = 64;
    private static final int BALL = 12;
    private static final int[] BAT_X = {24, DEFAULT_WIDTH - 32};
    private static final List<Color> BAT_COLORS = List.of(Color.CYAN, Color.ORANGE);

    final double[] batY = {160, 160};
    double ballY;
    private final long[] points = new long[2];
    private double ballX;
    private double speedX;
    private double speedY;

    @Override
    public Header getHeader() {
        return Header.game(MAGIC, "paddles", "Paddles")
                .withDescription("Keep the ball in play together, or get it past the other bat.")
                .withControl("Move", Button.UP, Button.DOWN)
                .withMode(GameMode.of("rally", "Rally").withPlayers(1, 2))
                .withMode(GameMode.of("match", "Match").withPlayers(1, 2).withJudging(GameMode.Judging.WINNER))
                .withCover("cover")
                .withColor(Color.CYAN);
    }

    @Override
    protected List<Resource> resources() {
        Palette palette = Palette.STANDARD
                .with('.', Color.NAVY)
                .with(':', Color.SLATE)
                .with('L', Color.CYAN)
                .with('R', Color.ORANGE)
                .with('o', Color.WHITE);
        String cover = """
                ....................
                ..........:.........
                .L..................
                .L........:.........
                .L..................
                .L........:..o......
                ..................R.
                ..........:.......R.
                ..................R.
                ..........:.......R.
                ....................
                ..........:.........
                """;
        return List.of(Resource.picture("cover", palette, cover), Resource.tones("hit", Tone.of(Wave.SQUARE, 440, 40)));
    }

    @Override
    protected void start() {
        serve(-1);
    }

    private void serve(int direction) {
        ballX = (DEFAULT_WIDTH - BALL) / 2.0;
        ballY = (DEFAULT_HEIGHT - BALL) / 2.0;
        speedX = 3 * direction;
        speedY = random().nextDouble(-2, 2);
    }

    private boolean isMatch() {
        return context().mode().equals("match");
    }

    @Override
    protected void step() {
        ballX += speedX;
        ballY += speedY;
        if (ballY < 0 || ballY > DEFAULT_HEIGHT - BALL) {
            speedY = Math.copySign(speedY, -ballY);
        }
        for (int side = 0; side < 2; side++) {
            batY[side] = Math.max(0, Math.min(DEFAULT_HEIGHT - BAT_HEIGHT, batY[side] + movement(side)));
        }
        int side = speedX < 0 ? 0 : 1;
        double offCentre = ballY + BALL / 2.0 - batY[side] - BAT_HEIGHT / 2.0;
        if (Math.abs(ballX - BAT_X[side]) < BALL && Math.abs(offCentre) < (BAT_HEIGHT + BALL) / 2.0) {
            speedX = -Math.copySign(Math.min(BALL, Math.abs(speedX) + 0.3), speedX);
            speedY = offCentre / 8;
            play("hit");
            addScore(isMatch() ? 0 : 1);
        } else if (ballX < -BALL || ballX > DEFAULT_WIDTH) {
            miss(side);
        }
    }

    /** Alone, a player has both bats in a rally, and faces the computer in a match. */
    private double movement(int side) {
        if (side == 1 && context().players() == 1 && isMatch()) {
            return Math.max(-3, Math.min(3, ballY - batY[side] - BAT_HEIGHT / 3.0));
        }
        int player = Math.min(side + 1, context().players());
        return (isHeld(Button.DOWN, player) ? 6 : 0) - (isHeld(Button.UP, player) ? 6 : 0);
    }

    private void miss(int side) {
        int scorer = 1 - side;
        if (!isMatch()) {
            gameOver();
        } else if (++points[scorer] < POINTS_TO_WIN) {
            serve(side == 0 ? -1 : 1);
        } else {
            Standings standings = Standings.of(Arrays.copyOf(points, context().players()));
            gameOver(scorer < context().players() ? standings.withWinner(scorer + 1) : standings);
        }
    }

    @Override
    protected void draw(Canvas canvas) {
        canvas.rect(0, 0, DEFAULT_WIDTH, DEFAULT_HEIGHT, Color.NAVY);
        for (int y = 56; y < DEFAULT_HEIGHT; y += 32) {
            canvas.rect(DEFAULT_WIDTH / 2.0 - 2, y, 4, 16, Color.SLATE);
        }
        String score = isMatch() ? points[0] + " : " + points[1] : Long.toString(score());
        canvas.add(Text.of(score, DEFAULT_WIDTH / 2, 16, Color.WHITE)
                .withAlign(Align.CENTER)
                .withScale(2));
        for (int side = 0; side < 2; side++) {
            canvas.rect(BAT_X[side], batY[side], 8, BAT_HEIGHT, BAT_COLORS.get(side));
        }
        canvas.circle(ballX, ballY, BALL, Color.WHITE);
    }
}
