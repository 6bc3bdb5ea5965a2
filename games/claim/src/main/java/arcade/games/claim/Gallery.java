package arcade.games.claim;

import static arcade.kit.Game.SECOND;
import static arcade.kit.show.ClassicGame.PAUSE;

import arcade.api.Color;
import arcade.games.claim.Round.Outcome;
import arcade.kit.maze.Cell;
import arcade.kit.show.Jingles;
import java.util.List;

/**
 * The game for one, or two together: ten pictures fill a gallery, and then come again, harder.
 *
 * <p>Each percent beyond the goal earns a bonus, and every second level a life. Parting two tangles earns nothing at
 * once, but multiplies all later points.
 */
final class Gallery implements Mode {
    static final int BONUS_PER_PERCENT = 250;
    static final int GALLERY_BONUS = 50_000;

    private static final int MAX_MULTIPLIER = 9;
    private static final int ENDING = 8 * SECOND;

    private final ClaimGame game;
    private int multiplier = 1;

    Gallery(ClaimGame game) {
        this.game = game;
    }

    @Override
    public void start() {
        Level level = new Level(game.level());
        Picture picture = level.picture();
        Cell middle = new Cell(Field.TILES_ACROSS - 1, Field.ROWS - 1);
        List<Cell> starts = game.context().players() == 1
                ? List.of(middle)
                : List.of(new Cell(middle.column() - 12, middle.row()), new Cell(middle.column() + 14, middle.row()));
        String detail = level.number() <= Picture.ALL.size() ? picture.hint() : "LEVEL " + level.number();
        game.enter(new Round(level, picture.plan(), starts, game.random()), "THE " + picture.name(), detail);
    }

    @Override
    public int earn(int player, int points) {
        game.addPoints(player, (long) multiplier * points);
        return multiplier * points;
    }

    @Override
    public void handleHit(Marker marker) {
        if (game.isPlaying()) {
            game.takeLife(() -> game.round().markers().forEach(game::revive));
        }
    }

    @Override
    public void checkOutcome() {
        if (game.isPlaying() && game.round().outcome() != Outcome.PLAYING) {
            game.reveal();
            game.after(ClaimGame.REVEAL, this::showBonus);
            game.after(
                    ClaimGame.REVEAL + PAUSE, game.level() % Picture.ALL.size() == 0 ? this::showEnding : this::goOn);
        }
    }

    private void showBonus() {
        Round round = game.round();
        String life = game.level() % 2 == 0 && game.awardLife(0) ? " AND A LIFE" : "";
        if (round.outcome() == Outcome.PARTED) {
            multiplier = Math.min(MAX_MULTIPLIER, multiplier + 1);
            game.effects().banner("PARTED!", "POINTS ×" + multiplier + " FROM NOW ON" + life, Color.MAGENTA, PAUSE);
        } else {
            int percent = round.field().percent();
            int bonus = game.sharePoints(multiplier
                    * (500 * game.level()
                            + BONUS_PER_PERCENT * (percent - round.level().goal())));
            game.effects().banner(percent + "% CLAIMED", "BONUS " + bonus + life, Color.LIME, PAUSE);
        }
    }

    private void showEnding() {
        game.showEnding();
        game.play(Jingles.VICTORY);
        game.sharePoints(GALLERY_BONUS);
        game.after(ENDING, this::goOn);
    }

    private void goOn() {
        game.levelUp();
        start();
    }

    @Override
    public void showStatus() {
        Picture picture = game.round().level().picture();
        if (game.phase() == ClaimGame.Phase.ENDING) {
            game.status().setNote("BONUS " + GALLERY_BONUS, Color.YELLOW);
        } else {
            game.status().setNote(picture.name() + (multiplier > 1 ? " ×" + multiplier : ""), picture.color());
        }
    }
}
