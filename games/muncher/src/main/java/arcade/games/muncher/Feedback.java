package arcade.games.muncher;

import arcade.api.Color;
import arcade.api.Sound;
import arcade.games.muncher.Hunt.News;
import arcade.kit.maze.Cell;
import arcade.kit.maze.MazeView;
import arcade.kit.show.ClassicGame;
import arcade.kit.show.Effects;
import arcade.kit.show.Gauge;
import arcade.kit.show.Jingles;
import arcade.kit.show.Loop;

/** The sound and sparkle for what happens in a {@link Hunt}, and the note in the status bar. */
final class Feedback {
    private static final int POWER_BARS = 10;

    private final ClassicGame game;
    private final Effects effects;
    private final Hunt hunt;
    private final MazeView<Tile> cells;
    private final Loop tune;

    Feedback(ClassicGame game, Hunt hunt, MazeView<Tile> cells) {
        this.game = game;
        this.hunt = hunt;
        this.cells = cells;
        effects = game.effects();
        tune = new Loop(game);
    }

    void announce(News news) {
        int x = cells.centerX(news.cell());
        int y = cells.centerY(news.cell());
        Color juice = FoodArt.color(hunt.fruit());
        switch (news.kind()) {
            case DOT_EATEN -> game.play(Sound.play(Sounds.NIBBLE).withPitch(hunt.foodLeft() % 2 == 0 ? 1 : 0.75));
            case PELLET_EATEN -> {
                game.play(Sounds.POWER);
                effects.flash(Color.BLUE);
                effects.burst(x, y, 20, Color.YELLOW, Color.WHITE);
            }
            case GHOST_EATEN -> {
                game.play(Sound.play(Sounds.GULP).withPitch(1 + news.points() / 2400.0));
                effects.shake(2);
                effects.burst(x, y, 18, Color.SKY, Color.BLUE, Color.WHITE);
                effects.popUp("+" + news.points(), x, y, Color.CYAN);
            }
            case FEAST -> {
                game.play(Sounds.FEAST);
                effects.flash(Color.LIME);
                effects.popUp("ALL FOUR +" + news.points(), x, y + 48, Color.LIME);
            }
            case FRUIT_APPEARED -> {
                game.play(Sounds.RIPE);
                effects.burst(x, y, 10, juice, Color.WHITE);
            }
            case FRUIT_EATEN -> {
                game.play(Sounds.JUICE);
                effects.burst(x, y, 24, juice, Color.CREAM);
                effects.popUp("+" + news.points(), x, y, Color.YELLOW);
            }
            case FRUIT_FADED -> {
                game.play(Sounds.FADE);
                effects.burst(x, y, 6, Color.GRAY);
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
                game.after(HuntView.GLOAT, () -> game.play(Sounds.WILT));
                game.after(HuntView.GONE, () -> burstAtMuncher(30, Color.LIME, Color.GREEN, Color.WHITE));
            }
        }
    }

    void celebrate() {
        game.play(Jingles.LEVEL_CLEAR);
        burstAtMuncher(40, Color.LIME, Color.YELLOW, Color.WHITE);
    }

    void showExtraLife() {
        Cell cell = hunt.muncher().cell();
        effects.popUp("EXTRA LIFE", cells.centerX(cell), cells.y(cell) - 24, Color.PINK);
    }

    private void burstAtMuncher(int count, Color... colors) {
        Cell cell = hunt.muncher().cell();
        effects.burst(cells.centerX(cell), cells.centerY(cell), count, colors);
    }

    /** Keeps the right tune going. It hurries when the hunter is furious, and when a fright is about to end. */
    void conduct() {
        boolean fright = hunt.frightSteps() > 0;
        boolean urgent = fright
                ? hunt.frightSteps() < HuntView.WARNING
                : hunt.ghost(Temper.HUNTER).isFurious();
        tune.playIf(
                !hunt.isFinished(),
                Sound.loop(fright ? Sounds.GALLOP : Sounds.TIPTOE)
                        .withPitch(urgent ? 1.25 : 1)
                        .asMusic());
    }

    /** Shows the room's name or, in a fright, its time and what the next ghost is worth. */
    void showNote() {
        if (hunt.frightSteps() > 0 && !hunt.isFinished()) {
            int bars = Gauge.lit(hunt.frightSteps(), hunt.pace().fright(), POWER_BARS);
            game.status().setNote(Gauge.bar(bars, POWER_BARS) + " " + hunt.nextGhostPoints(), Color.SKY);
        } else {
            game.status().setNote(Room.of(game.level()).name(), Color.CREAM);
        }
    }
}
