package arcade.games.snake;

import arcade.api.Color;
import arcade.api.Sound;
import arcade.kit.maze.MazeView;
import arcade.kit.show.ClassicGame;
import arcade.kit.show.Effects;

/** The sounds and effects for what happens in a {@link Garden}. */
final class Feedback {
    private final ClassicGame game;
    private final Effects effects;
    private final Garden garden;
    private final MazeView<Ground> cells;

    Feedback(ClassicGame game, Garden garden, MazeView<Ground> cells) {
        this.game = game;
        this.garden = garden;
        this.cells = cells;
        effects = game.effects();
    }

    void announce(GameEvent event, int points, int eaten) {
        int x = cells.centerX(event.cell());
        int y = cells.centerY(event.cell());
        switch (event.kind()) {
            case APPLE_EATEN -> {
                game.playAt(x, Sound.play(Sounds.BITE).withPitch(1 + 0.05 * eaten));
                effects.burst(x, y, 14, Color.RED, Color.CREAM);
            }
            case PRIZE_APPEARED -> {
                game.playAt(x, garden.feature(Prize.class).orElseThrow().isMouse() ? Sounds.SQUEAK : Sounds.TWINKLE);
                effects.burst(x, y, 8, Color.YELLOW);
            }
            case PRIZE_EATEN -> {
                game.play(Sounds.STAR);
                effects.flash(Color.YELLOW);
                effects.burst(x, y, 36, Color.YELLOW, Color.WHITE, Color.ORANGE);
            }
            case PRIZE_FADED -> {
                game.play(Sounds.FADE);
                effects.burst(x, y, 6, Color.GRAY);
            }
            case BURROWED -> game.playAt(x, Sounds.BURROW);
            case SPROUTED -> {
                game.play(Sounds.SPROUT);
                effects.burst(x, y, 8, Color.VIOLET, Color.WHITE);
            }
            case WARNED -> game.play(Sounds.WARNING);
            case CLOSED -> {
                game.play(Sounds.CLANG);
                effects.shake(2);
            }
            case CRASHED -> wreck(event.snake(), x, y);
        }
        if (points > 0) {
            effects.popUp("+" + points, x, y, event.kind() == GameEvent.Kind.APPLE_EATEN ? Color.WHITE : Color.YELLOW);
        }
    }

    private void wreck(int snake, int x, int y) {
        boolean person = snake < game.context().players();
        game.playAt(x, Sounds.CRASH);
        if (person) {
            effects.flash(Color.RED);
        }
        effects.shake(person ? 6 : 2);
        effects.burst(x, y, 24, Color.WHITE, Color.YELLOW);
        burstAlong(snake, SnakeArt.of(snake).color());
    }

    void celebrate(int snake, String jingle) {
        game.play(jingle);
        effects.flash(SnakeArt.of(snake).color());
        burstAlong(snake, Color.YELLOW, Color.WHITE);
    }

    private void burstAlong(int snake, Color... colors) {
        for (Snake.Segment segment : garden.snakes().get(snake).body()) {
            effects.burst(cells.centerX(segment.cell()), cells.centerY(segment.cell()), 2, colors);
        }
    }
}
