package arcade.games.muncher;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Event;
import arcade.api.Header;
import arcade.api.Resource;
import arcade.games.muncher.Hunt.News;
import arcade.kit.Canvas;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Maze;
import arcade.kit.show.ClassicGame;
import java.util.List;

/** A run of Muncher: levels and lives, around the {@link Hunt} that has the rules. */
public final class MuncherGame extends ClassicGame {
    private static final Header HEADER = Header.game(MAGIC, "muncher", "Muncher")
            .withDescription("Eat a haunted house bare. Four ghosts hunt you, until a pellet puts them on the menu.")
            .withControl("Steer", Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT)
            .withDemo("demo.txt", 1);

    private static final int FIRST_EXTRA_LIFE = 10_000;
    private static final int EXTRA_LIFE_GAP = 25_000;
    private static final int GULP_PAUSE = 19;
    private static final int FEAST_PAUSE = 39;

    private long nextLifeAt = FIRST_EXTRA_LIFE;
    private int startsAt;
    private int endedAt;
    private Hunt hunt;
    private HuntView view;
    private Feedback feedback;

    public MuncherGame() {
        super(HEADER, Color.LIME);
    }

    @Override
    protected List<List<Resource>> assets() {
        return List.of(
                List.of(MazeArt.sheet(), MuncherArt.sheet()),
                GhostArt.resources(),
                FoodArt.resources(),
                Sounds.resources());
    }

    @Override
    protected void start() {
        enter(Room.of(level()).maze());
        feedback.showNote();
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
                feedback.announce(news);
                switch (news.kind()) {
                    case GHOST_EATEN -> holdStill(GULP_PAUSE);
                    case FEAST -> holdStill(FEAST_PAUSE);
                    case CAUGHT -> getCaught();
                    default -> {}
                }
            }
            if (hunt.isCleared()) {
                winLevel();
            }
            feedback.conduct();
        }
        feedback.showNote();
    }

    @Override
    protected void drawField(Canvas canvas) {
        view.draw(canvas, steps(), steps() - endedAt);
        if (steps() < startsAt) {
            view.drawGetSet(canvas);
        }
    }

    private void enter(Maze<Tile> maze) {
        hunt = new Hunt(maze, level(), random());
        view = new HuntView(hunt, Room.of(level()));
        feedback = new Feedback(this, hunt, view.cells());
    }

    private void getSet(int steps) {
        startsAt = steps() + steps;
    }

    private void earn(int points) {
        addScore(points);
        if (score() >= nextLifeAt) {
            nextLifeAt += EXTRA_LIFE_GAP;
            awardLife(0);
            feedback.showExtraLife();
        }
    }

    private void winLevel() {
        endedAt = steps();
        int bonus = 500 * level();
        earn(bonus);
        feedback.celebrate();
        after(SECOND, () -> effects().banner("ALL GONE!", "BONUS " + bonus, Color.LIME, PAUSE));
        after(SECOND + PAUSE, () -> {
            levelUp();
            enter(Room.of(level()).maze());
            getSet(PAUSE + SECOND / 2);
        });
    }

    private void getCaught() {
        endedAt = steps();
        loseLife(HuntView.GONE + SECOND / 2, this::tryAgain, HuntView.GONE + SECOND / 4);
    }

    private void tryAgain() {
        enter(hunt.maze());
        getSet(PAUSE);
    }

    /** Says whether the creatures are on the move. */
    boolean isRunning() {
        return !ready().isShowing() && steps() >= startsAt && !isHeldStill() && !hunt.isFinished();
    }

    Hunt hunt() {
        return hunt;
    }
}
