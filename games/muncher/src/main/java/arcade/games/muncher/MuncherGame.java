package arcade.games.muncher;

import arcade.api.Align;
import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Event;
import arcade.api.Header;
import arcade.api.Resource;
import arcade.api.Sound;
import arcade.api.Text;
import arcade.games.muncher.Hunt.News;
import arcade.kit.Canvas;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Maze;
import arcade.kit.show.ClassicGame;
import arcade.kit.show.Jingles;
import java.util.List;

/** A run of Muncher: levels and lives, and the sound and sparkle for what happens in the {@link Hunt}. */
public final class MuncherGame extends ClassicGame {
    static final int FIRST_EXTRA_LIFE = 10_000;

    private static final Header HEADER = Header.game(MAGIC, "muncher", "Muncher")
            .withDescription("Eat a haunted house bare. Four ghosts hunt you, until a pellet puts them on the menu.")
            .withControl("Steer", Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT)
            .withDemo("demo.txt", 1);

    private static final int EXTRA_LIFE_GAP = 25_000;
    private static final int GULP_PAUSE = SECOND / 3;
    private static final int POWER_BARS = 10;

    private long nextLifeAt = FIRST_EXTRA_LIFE;
    private int startsAt;
    private int frozenUntil;
    private int endedAt;
    private String tune = "";
    private double tempo;
    private Hunt hunt;
    private HuntView view;
    private Drawable margins;

    public MuncherGame() {
        super(HEADER, Color.LIME);
    }

    @Override
    protected List<List<Resource>> assets() {
        return List.of(
                List.of(Walls.sheet(), MuncherArt.sheet()),
                GhostArt.resources(),
                FoodArt.resources(),
                Sounds.resources());
    }

    @Override
    protected void start() {
        enter(Room.of(level()).maze());
        updateNote();
    }

    @Override
    protected void handle(Event event) {
        if (!hunt.isFinished()) {
            Direction.pressed(event, 1).ifPresent(hunt::steer);
        }
    }

    @Override
    protected void begin() {
        getSet(SECOND);
    }

    @Override
    protected void update() {
        if (isRunning()) {
            for (News news : hunt.step()) {
                earn(news.points());
                announce(news);
            }
            if (hunt.isCleared()) {
                winLevel();
            }
            conduct();
        }
        updateNote();
    }

    @Override
    protected void drawField(Canvas canvas) {
        canvas.add(margins);
        view.draw(canvas, steps(), steps() - endedAt);
        if (steps() < startsAt) {
            canvas.add(Text.of("GET SET!", HEADER.width() / 2, view.cells().y(hunt.plate()), Color.YELLOW)
                    .withAlign(Align.CENTER));
        }
    }

    private void enter(Maze<Tile> maze) {
        hunt = new Hunt(maze, level(), random());
        view = new HuntView(hunt, Room.of(level()));
        margins = Margins.of(hunt.fruit());
    }

    private void getSet(int steps) {
        startsAt = steps() + steps;
        frozenUntil = startsAt;
    }

    private void earn(int points) {
        addScore(points);
        if (score() >= nextLifeAt) {
            nextLifeAt += EXTRA_LIFE_GAP;
            awardLife(0);
            Cell cell = hunt.muncher().cell();
            effects()
                    .popUp(
                            "EXTRA LIFE",
                            view.cells().centerX(cell),
                            view.cells().y(cell) - 24,
                            Color.PINK);
        }
    }

    private void winLevel() {
        endedAt = steps();
        int bonus = 500 * level();
        earn(bonus);
        play(Jingles.LEVEL_CLEAR);
        burstAtMuncher(40, Color.LIME, Color.YELLOW, Color.WHITE);
        after(SECOND, () -> effects().banner("ALL GONE!", "BONUS " + bonus, Color.LIME, PAUSE));
        after(SECOND + PAUSE, () -> {
            levelUp();
            enter(Room.of(level()).maze());
            getSet(PAUSE + SECOND / 2);
        });
    }

    private void loseLife() {
        endedAt = steps();
        addLives(-1);
        int gone = HuntView.GLOAT + HuntView.WILT;
        after(HuntView.GLOAT, () -> play(Sounds.WILT));
        after(gone, () -> burstAtMuncher(30, Color.LIME, Color.GREEN, Color.WHITE));
        if (lives() == 0) {
            endAfter(gone + SECOND / 4);
        } else {
            after(gone + SECOND / 2, () -> {
                enter(hunt.maze());
                getSet(PAUSE);
            });
        }
    }

    private void burstAtMuncher(int count, Color... colors) {
        Cell cell = hunt.muncher().cell();
        effects().burst(view.cells().centerX(cell), view.cells().centerY(cell), count, colors);
    }

    private void announce(News news) {
        int x = view.cells().centerX(news.cell());
        int y = view.cells().centerY(news.cell());
        Color juice = FoodArt.color(hunt.fruit());
        switch (news.kind()) {
            case DOT_EATEN -> play(Sound.play(Sounds.NIBBLE).withPitch(hunt.foodLeft() % 2 == 0 ? 1 : 0.75));
            case PELLET_EATEN -> {
                play(Sounds.POWER);
                effects().flash(Color.BLUE);
                effects().burst(x, y, 20, Color.YELLOW, Color.WHITE);
            }
            case GHOST_EATEN -> {
                frozenUntil = steps() + GULP_PAUSE;
                play(Sound.play(Sounds.GULP).withPitch(1 + news.points() / 2400.0));
                effects().shake(2);
                effects().burst(x, y, 18, Color.SKY, Color.BLUE, Color.WHITE);
                effects().popUp("+" + news.points(), x, y, Color.CYAN);
            }
            case FEAST -> {
                frozenUntil = steps() + 2 * GULP_PAUSE;
                play(Sounds.FEAST);
                effects().flash(Color.LIME);
                effects().popUp("ALL FOUR +" + news.points(), x, y + 48, Color.LIME);
            }
            case FRUIT_APPEARED -> {
                play(Sounds.RIPE);
                effects().burst(x, y, 10, juice, Color.WHITE);
            }
            case FRUIT_EATEN -> {
                play(Sounds.JUICE);
                effects().burst(x, y, 24, juice, Color.CREAM);
                effects().popUp("+" + news.points(), x, y, Color.YELLOW);
            }
            case FRUIT_FADED -> {
                play(Sounds.FADE);
                effects().burst(x, y, 6, Color.GRAY);
            }
            case FURY -> {
                play(Sounds.GROWL);
                effects().burst(x, y, 16, Color.RED, Color.ORANGE);
                effects().popUp("GRRR!", x, y, Color.RED);
            }
            case CAUGHT -> {
                play(Sounds.CAUGHT);
                effects().flash(Color.RED);
                effects().shake(5);
                loseLife();
            }
        }
    }

    /** Keeps the right tune going. It hurries when the hunter is furious, and when a fright is about to end. */
    private void conduct() {
        boolean fright = hunt.frightSteps() > 0;
        String wanted = hunt.isFinished() ? "" : fright ? Sounds.GALLOP : Sounds.TIPTOE;
        boolean urgent = fright
                ? hunt.frightSteps() < HuntView.WARNING
                : hunt.ghost(Temper.HUNTER).isFurious();
        double wantedTempo = urgent ? 1.25 : 1;
        if (!tune.isEmpty() && !wanted.equals(tune)) {
            play(Sound.stop(tune));
        }
        if (!wanted.isEmpty() && (!wanted.equals(tune) || wantedTempo != tempo)) {
            play(Sound.loop(wanted).withPitch(wantedTempo));
        }
        tune = wanted;
        tempo = wantedTempo;
    }

    private void updateNote() {
        if (hunt.frightSteps() > 0 && !hunt.isFinished()) {
            int bars = 1 + (hunt.frightSteps() - 1) * POWER_BARS / hunt.pace().fright();
            status().setNote(
                            "■".repeat(bars) + "·".repeat(POWER_BARS - bars) + " " + hunt.nextGhostPoints(), Color.SKY);
        } else {
            status().setNote(Room.of(level()).name(), Color.CREAM);
        }
    }

    /** Says whether the creatures are on the move. */
    boolean isRunning() {
        return !ready().isShowing() && steps() >= frozenUntil && !hunt.isFinished();
    }

    Hunt hunt() {
        return hunt;
    }
}
