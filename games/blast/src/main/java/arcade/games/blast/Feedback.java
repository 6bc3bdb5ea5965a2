package arcade.games.blast;

import arcade.api.Color;
import arcade.api.Sound;
import arcade.kit.maze.Cell;
import arcade.kit.show.Jingles;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The sounds and effects for what happens on a board. */
final class Feedback {
    private final BlastGame game;
    private int lastBlast = -1;

    Feedback(BlastGame game) {
        this.game = game;
    }

    void announce(GameEvent event) {
        Cell cell = event.cell();
        Bomber bomber = event.bomber();
        Color color = bomber == null ? Color.WHITE : Avatar.of(bomber).color;
        switch (event.kind()) {
            case LAID ->
                play(cell, bomber == null ? Sounds.HISS : Sounds.LAY, bomber == null ? 1 : 1 + bomber.seat / 8.0);
            case KICKED -> play(cell, Sounds.KICK, 1);
            case EXPLODED -> explode(cell, event.detail());
            case BOX_BROKEN -> burst(cell, 3, Color.GOLD, Color.BROWN);
            case COLLECTED -> collect(cell, Objects.requireNonNull(event.power()), bomber, color);
            case WARPED -> {
                play(cell, Sounds.WARP, 1);
                burst(cell, 6, Color.CYAN, color);
                burst(Grid.opposite(cell), 10, Color.CYAN, color);
            }
            case SHIELD_LOST -> {
                play(cell, Sounds.CLANG, 1.5);
                burst(cell, 12, Color.CYAN, Color.WHITE);
            }
            case KNOCKED_OUT -> {
                play(cell, Sounds.KNOCK_OUT, 1);
                burst(cell, 18, color, Color.WHITE);
                game.effects().shake(5);
            }
            case MONSTER_HURT -> {
                play(cell, Sounds.CLANG, 1);
                burst(cell, 8, Color.SILVER, Color.WHITE);
            }
            case MONSTER_KILLED -> kill(cell, event.detail() == Species.KING.points);
            case SLAB_LANDED -> play(cell, Sounds.SLAB, 1);
        }
    }

    /** Each link of a chain sounds higher. Blasts in one step sound as one. */
    private void explode(Cell cell, int chain) {
        if (lastBlast != game.steps()) {
            lastBlast = game.steps();
            play(cell, Sounds.BLAST, 1 + Math.min(chain, 6) / 8.0);
            game.effects().shake(chain == 0 ? 2 : 3);
        }
    }

    /** Only a person's find is named, so that the maze stays clear. */
    private void collect(Cell cell, Power power, @Nullable Bomber bomber, Color color) {
        if (bomber != null && game.mode().isPerson(bomber)) {
            play(cell, power == Power.LIFE ? Jingles.EXTRA_LIFE : Sounds.POWER, 1);
            say(power.caption, cell, color);
        } else {
            game.playAt(BoardView.centerX(cell), Sound.play(Sounds.POWER).withVolume(0.3));
        }
    }

    private void kill(Cell cell, boolean king) {
        play(cell, king ? Sounds.BLAST : Sounds.POP, king ? 0.5 : 1);
        burst(cell, king ? 80 : 12, Color.YELLOW, Color.WHITE, Color.ORANGE);
        if (king) {
            game.effects().flash(Color.WHITE);
            game.effects().shake(8);
        }
    }

    void say(String text, Cell cell, Color color) {
        game.effects().popUp(text, BoardView.centerX(cell), BoardView.centerY(cell) - BoardView.TILE / 2.0, color);
    }

    private void burst(Cell cell, int count, Color... colors) {
        game.effects().burst(BoardView.centerX(cell), BoardView.centerY(cell), count, colors);
    }

    private void play(Cell cell, String sound, double pitch) {
        game.playAt(BoardView.centerX(cell), Sound.play(sound).withPitch(pitch));
    }
}
