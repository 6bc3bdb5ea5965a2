package arcade.games.muncher;

import arcade.api.Color;
import arcade.api.Sound;
import arcade.kit.Game;
import arcade.kit.maze.Cell;
import arcade.kit.maze.MazeView;
import arcade.kit.show.ClassicGame;
import arcade.kit.show.Effects;
import arcade.kit.show.Gauge;
import arcade.kit.show.Jingles;
import arcade.kit.show.Loop;

/** The sounds and effects for what happens in a {@link Hunt}. */
final class Feedback {
    private static final int POWER_BARS = 10;

    private final ClassicGame game;
    private final Effects effects;
    private final Hunt hunt;
    private final MazeView<Tile> cells;
    private final Loop tune;
    private final Loop gallop;

    Feedback(ClassicGame game, Hunt hunt, MazeView<Tile> cells) {
        this.game = game;
        this.hunt = hunt;
        this.cells = cells;
        effects = game.effects();
        tune = new Loop(game);
        gallop = new Loop(game);
    }

    void announce(GameEvent event) {
        int x = cells.centerX(event.cell());
        int y = cells.centerY(event.cell());
        Color juice = FoodArt.color(hunt.board().level().fruit());
        switch (event.kind()) {
            case DOT_EATEN ->
                game.play(Sound.play(Sounds.NIBBLE).withPitch(hunt.board().foodLeft() % 2 == 0 ? 1 : 0.75));
            case PELLET_EATEN -> {
                game.play(Sounds.POWER);
                effects.flash(Color.BLUE);
                effects.burst(x, y, 20, Color.YELLOW, Color.WHITE);
            }
            case GHOST_EATEN -> {
                game.play(Sound.play(Sounds.GULP).withPitch(1 + event.points() / 2400.0));
                effects.shake(2);
                effects.burst(x, y, 18, Color.SKY, Color.BLUE, Color.WHITE);
                effects.popUp("+" + event.points(), x, y, Color.CYAN);
            }
            case FEAST -> {
                game.play(Sounds.FEAST);
                effects.flash(Color.LIME);
                effects.popUp("FEAST +" + event.points(), x, y + 48, Color.LIME);
            }
            case FRUIT_APPEARED -> {
                game.play(Sounds.RIPE);
                effects.burst(x, y, 10, juice, Color.WHITE);
            }
            case FRUIT_EATEN -> {
                game.play(Sounds.JUICE);
                effects.burst(x, y, 24, juice, Color.CREAM);
                effects.popUp("+" + event.points(), x, y, Color.YELLOW);
            }
            case FRUIT_FADED -> {
                game.play(Sounds.FADE);
                effects.burst(x, y, 6, Color.GRAY);
            }
            case KEY_TAKEN -> {
                game.play(Sounds.UNLOCK);
                effects.burst(x, y, 16, Color.YELLOW, Color.GOLD);
                effects.popUp("UNLOCKED +" + event.points(), x, y, Color.YELLOW);
            }
            case MIRROR_PASSED -> {
                game.play(Sounds.SHIMMER);
                effects.burst(x, y, 24, Color.SKY, Color.WHITE);
            }
            case BARON_BITTEN -> {
                game.play(Sound.play(Sounds.GULP).withPitch(0.5));
                effects.shake(6);
                effects.burst(x, y, 50, Color.SKY, Color.BLUE, Color.WHITE);
                effects.popUp("CHOMP +" + event.points(), x, y, Color.CYAN);
            }
            case FURY -> {
                game.play(Sounds.GROWL);
                effects.burst(x, y, 16, Color.RED, Color.ORANGE);
                effects.popUp("GRRR!", x, y, Color.RED);
            }
            case CAUGHT -> {
                game.play(Sounds.CAUGHT);
                effects.flash(Color.RED);
                effects.shake(5);
                game.after(HuntView.CATCH_PAUSE, () -> game.play(Sounds.WILT));
                game.after(HuntView.GONE, () -> burstAtMuncher(30, Color.LIME, Color.GREEN, Color.WHITE));
            }
        }
    }

    void celebrate() {
        game.play(Jingles.LEVEL_CLEAR);
        burstAtMuncher(40, Color.LIME, Color.YELLOW, Color.WHITE);
    }

    void popUpAtMuncher(String text, Color color) {
        Cell cell = hunt.muncher().cell();
        effects.popUp(text, cells.centerX(cell), cells.y(cell) - 24, color);
    }

    private void burstAtMuncher(int count, Color... colors) {
        Cell cell = hunt.muncher().cell();
        effects.burst(cells.centerX(cell), cells.centerY(cell), count, colors);
    }

    /** Ticks through the last five seconds of a turn. */
    void countDown(int stepsLeft) {
        if (stepsLeft <= 5 * Game.SECOND && stepsLeft % Game.SECOND == 0) {
            game.play(Jingles.SELECT);
        }
    }

    /**
     * Keeps the music going. In a fright the stage's tune is muted, so that it keeps its place, and the gallop plays. Each
     * hurries when there is cause.
     */
    void updateMusic(boolean playing, int stage) {
        boolean fright = hunt.frightSteps() > 0;
        double pitch = hunt.ghosts().get(0).isFurious() ? 1.125 : 1;
        tune.playIf(
                playing,
                Sound.loop(Music.of(stage))
                        .withVolume(fright ? 0 : 1)
                        .withPitch(pitch)
                        .asMusic());
        gallop.playIf(
                playing && fright,
                Sound.loop(Music.GALLOP)
                        .withPitch(hunt.frightSteps() < HuntView.WARNING ? 1.25 : 1)
                        .asMusic());
    }

    /** Returns the time left in a fright, and what the next ghost is worth. */
    String frightNote() {
        int bars = Gauge.lit(hunt.frightSteps(), hunt.pace().fright(), POWER_BARS);
        return Gauge.bar(bars, POWER_BARS) + " " + hunt.nextGhostPoints();
    }
}
