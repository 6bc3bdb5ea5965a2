package arcade.examples.raycaster;

import arcade.api.Align;
import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Header;
import arcade.api.Line;
import arcade.api.Rect;
import arcade.api.Resource;
import arcade.api.Sound;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.api.Tune;
import arcade.api.Wave;
import arcade.kit.Canvas;
import arcade.kit.Game;
import java.util.List;

/** The game around a {@link Crypt}: input, the torch in the player's hand, text and sound. */
public final class Raycaster extends Game {
    private static final String MAP = """
            #################
            #*....#*...=...*#
            #.###.#.##.=.==.#
            #.#.....#......*#
            #.#.=.=.#.===.###
            #>...*..#...=...#
            #.#.=.=.###.=.#.#
            #.#........*=*#.#
            #.####.##.===##.#
            #..*#..#........#
            ###.#.##.=.=.=..#
            #*....#*...*...*#
            #################
            """;

    private static final String GOAL = "Find every gem before your torch burns out. Each one feeds the flame.";
    private static final int FLASH_STEPS = 12;

    final Crypt crypt = new Crypt(MAP);
    private final Renderer renderer = new Renderer(crypt);
    private int flash;
    private int walked;

    @Override
    public Header getHeader() {
        return Header.game(MAGIC, "raycaster", "Torchlight")
                .withDescription(GOAL)
                .withScreen(Renderer.WIDTH, Renderer.HEIGHT)
                .withControl("Walk", Button.UP, Button.DOWN)
                .withControl("Turn", Button.LEFT, Button.RIGHT)
                .withControl("Sidestep", Button.L, Button.R)
                .withLatchedDirections(Button.UP);
    }

    @Override
    protected List<Resource> resources() {
        return List.of(
                Resource.picture("glow", Textures.GLOW),
                Resource.tune("gem", Tune.of(Wave.SINE, 60, "E6 B6 E7 -")),
                Resource.tune(
                        "music",
                        Tune.of(Wave.TRIANGLE, 1200, "A2 - F2 - | D2 - E2 -"),
                        Tune.of(
                                        Wave.SINE,
                                        300,
                                        "A4 E5 C5 . B4 - . . | A4 F5 C5 . E5 - . . | F4 D5 A4 . C5 - . . | G#4 - B4 - E4 - . .")
                                .withVolume(0.4)));
    }

    @Override
    protected void start() {
        play(Sound.loop("music").asMusic());
    }

    @Override
    protected void step() {
        flash = Math.max(0, flash - 1);
        walked += Math.abs(axisY());
        if (crypt.step(-axisY(), (isHeld(Button.R) ? 1 : 0) - (isHeld(Button.L) ? 1 : 0), axisX())) {
            flash = FLASH_STEPS;
            addScore(100);
            play("gem");
        }
        if (crypt.gemsLeft() == 0 || crypt.torch == 0) {
            addScore(crypt.torch);
            play(Sound.stop("music"));
            gameOver();
        }
    }

    @Override
    protected void draw(Canvas canvas) {
        double fuel = (double) crypt.torch / Crypt.FULL_TORCH;
        double flicker = 1 + 0.03 * StrictMath.sin(steps() * 0.3) * StrictMath.sin(steps() * 0.11);
        canvas.add(renderer.draw((0.7 + 3.3 * fuel) * flicker, 0.03 * StrictMath.sin(steps() * 0.07)));
        drawTorch(canvas, (0.3 + 0.7 * fuel) * flicker);
        if (flash > 0) {
            canvas.add(Rect.of(0, 0, Renderer.WIDTH, Renderer.HEIGHT, Color.CYAN.withAlpha(5 * flash))
                    .asFlash());
        }
        canvas.add(Rect.of(0, 0, Renderer.WIDTH, 8, Color.NIGHT));
        canvas.add(label("SCORE " + score(), 4, 0, Color.WHITE));
        canvas.add(label(
                "TORCH " + "█".repeat((int) Math.ceil(20 * fuel)), 108, 0, fuel < 0.25 ? Color.RED : Color.ORANGE));
        canvas.add(label("GEMS LEFT " + crypt.gemsLeft(), 316, 0, Color.CYAN).withAlign(Align.RIGHT));
        if (score() == 0) {
            Text goal =
                    label(GOAL, 160, 160, Color.CREAM).withAlign(Align.CENTER).withWrap(176);
            canvas.add(Rect.of(156 - goal.width() / 2, 156, goal.width() + 8, goal.height() + 8, Color.NIGHT));
            canvas.add(goal);
        }
    }

    /** The flame is glows that rise and shrink, and add up to white where they meet. */
    private void drawTorch(Canvas canvas, double size) {
        int x = 272 + (int) (3 * StrictMath.sin(walked * 0.1));
        int y = 144 + (int) (2 * StrictMath.sin(walked * 0.2));
        canvas.add(
                Line.of(x, y, x + 12, y + 60, Color.BROWN.mix(Color.NIGHT, 0.4)).withThickness(9));
        Sprite glow = Sprite.of("glow", x, y).withPivot(16, 16).withAdditiveBlending();
        canvas.add(glow.withScale(6 * size).withTint(Color.ORANGE.withAlpha(90)));
        for (int i = 0; i < 10; i++) {
            int age = (steps() + 4 * i) % 40;
            int sway = (int) (age / 8.0 * StrictMath.sin(i * 2.4 + steps() * 0.1));
            canvas.add(glow.at(x + sway, y - (int) (age * size)).withScale(size * (40 - age) / 28));
        }
    }

    private static Text label(String text, int x, int y, Color color) {
        return Text.of(text, x, y, color).withSmallFont();
    }
}
