package arcade.games.muncher;

import static arcade.kit.Game.SECOND;
import static arcade.kit.show.ClassicGame.PAUSE;

import arcade.api.Color;
import arcade.kit.show.Gauge;
import arcade.kit.show.Jingles;

/** The game for one: ten rooms make a night, which ends at dawn, and each night is harder. */
final class Classic implements Mode {
    static final int DAWN_BONUS = 20_000;

    private static final int FIRST_EXTRA_LIFE = 10_000;
    private static final int EXTRA_LIFE_GAP = 20_000;
    private static final int INTRODUCTION = 2 * SECOND;
    private static final int DAWN = 7 * SECOND;

    private final MuncherGame game;
    private long nextLifeAt = FIRST_EXTRA_LIFE;
    private boolean dawn;

    Classic(MuncherGame game) {
        this.game = game;
    }

    @Override
    public void start() {
        Level level = Level.of(game.level());
        Room room = level.room();
        String detail = night() == 1 ? room.hint() : "NIGHT " + night();
        game.effects().banner("THE " + room.name(), detail, room.color(), INTRODUCTION);
        game.enter(new Hunt(new Board(level), game.random()), INTRODUCTION + SECOND);
    }

    private int night() {
        return (game.level() - 1) / Room.ALL.size() + 1;
    }

    @Override
    public int muncherPlayer() {
        return 1;
    }

    @Override
    public void earn(int points) {
        game.addScore(points);
        if (game.score() >= nextLifeAt) {
            nextLifeAt += EXTRA_LIFE_GAP;
            game.giveLife();
        }
    }

    @Override
    public boolean checkOutcome() {
        Hunt hunt = game.hunt();
        if (hunt.isCaught()) {
            game.takeLife(() -> game.enter(new Hunt(hunt.board(), game.random()), PAUSE));
        } else if (hunt.isFinished()) {
            winLevel(hunt.baron() != null);
        }
        return hunt.isFinished();
    }

    private void winLevel(boolean last) {
        int bonus = 500 * game.level();
        earn(bonus);
        game.feedback().celebrate();
        String title = last ? "THE BARON IS EATEN!" : "ALL GONE!";
        game.after(SECOND, () -> game.effects().banner(title, "BONUS " + bonus, Color.LIME, PAUSE));
        game.after(SECOND + PAUSE, last ? this::showDawn : this::goOn);
    }

    private void showDawn() {
        dawn = true;
        game.play(Jingles.VICTORY);
        game.addScore(DAWN_BONUS);
        game.after(DAWN, this::goOn);
    }

    private void goOn() {
        dawn = false;
        game.levelUp();
        start();
    }

    @Override
    public void showStatus() {
        Board board = game.hunt().board();
        Room room = board.level().room();
        if (dawn) {
            game.status().setNote("DAWN +" + DAWN_BONUS, Color.YELLOW);
        } else if (game.hunt().frightSteps() > 0 && !game.hunt().isFinished()) {
            game.status().setNote(game.feedback().frightNote(), Color.SKY);
        } else if (room.hasBaron()) {
            game.status().setNote("BARON " + Gauge.tally("♦", Board.BITES - board.bites(), Board.BITES), Color.CREAM);
        } else {
            game.status().setNote(room.name(), Color.CREAM);
        }
    }

    @Override
    public int stage() {
        return (game.level() - 1) % Room.ALL.size() / 3;
    }

    @Override
    public boolean isDawn() {
        return dawn;
    }
}
