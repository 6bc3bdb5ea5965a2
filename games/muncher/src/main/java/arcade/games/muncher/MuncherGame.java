package arcade.games.muncher;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Event;
import arcade.api.GameMode;
import arcade.api.Header;
import arcade.api.Resource;
import arcade.kit.Canvas;
import arcade.kit.maze.Direction;
import arcade.kit.show.ClassicGame;
import java.util.List;

/** A run of Muncher: passes the players' turns to a {@link Hunt}, and what comes of it to the chosen {@link Mode}. */
public final class MuncherGame extends ClassicGame {
    static final String CLASSIC = "classic";
    static final String HAUNT = "haunt";

    private static final Header HEADER = Header.game(MAGIC, "muncher", "Muncher")
            .withDescription("Eat a haunted house bare, from pantry to tower. Friends can steer the ghosts.")
            .withControl("Steer", Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT)
            .withMode(GameMode.of(CLASSIC, "Classic"))
            .withMode(GameMode.of(HAUNT, "Friends as ghosts").withPlayers(2, 4).withJudging(GameMode.Judging.WINNER))
            .withRulesVersion(1)
            .withCover(HouseArt.COVER)
            .withColor(Color.LIME)
            .withDemo("demo.txt", 1);

    private static final int GULP_PAUSE = 19;
    private static final int FEAST_PAUSE = 39;
    private static final int NEVER = Integer.MAX_VALUE;

    private int startsAt;
    private int endedAt = NEVER;
    private Mode mode;
    private Hunt hunt;
    private HuntView view;
    private Feedback feedback;

    public MuncherGame() {
        super(HEADER);
    }

    @Override
    protected List<List<Resource>> assets() {
        return List.of(
                List.of(MazeArt.sheet(), MuncherArt.sheet()),
                GhostArt.resources(),
                FoodArt.resources(),
                FittingArt.resources(),
                HouseArt.resources(),
                Sounds.resources(),
                Music.resources());
    }

    @Override
    @SuppressWarnings("NullAway.Init") // The mode sets the other fields, through enter.
    protected void start() {
        boolean classic = context().mode().equals(CLASSIC);
        showLevelAndLives(classic, classic);
        mode = classic ? new Classic(this) : new Haunt(this);
        mode.start();
    }

    @Override
    protected void handle(Event event) {
        if (steps() >= endedAt) {
            return;
        }
        Direction.pressed(event, mode.muncherPlayer()).ifPresent(hunt.muncher()::steer);
        for (Ghost ghost : hunt.ghosts()) {
            Direction.pressed(event, ghost.player()).ifPresent(ghost::steer);
        }
    }

    @Override
    protected void update() {
        if (isRunning()) {
            for (GameEvent event : hunt.step()) {
                mode.earn(event.points());
                feedback.announce(event);
                switch (event.kind()) {
                    case GHOST_EATEN -> holdStill(GULP_PAUSE);
                    case FEAST, BARON_BITTEN -> holdStill(FEAST_PAUSE);
                    default -> {}
                }
            }
            if (mode.checkOutcome()) {
                endedAt = steps();
            }
            feedback.updateMusic(endedAt == NEVER, mode.stage());
        }
        mode.showStatus();
    }

    @Override
    protected void drawField(Canvas canvas) {
        if (mode.isDawn()) {
            HouseArt.drawDawn(canvas, steps());
            return;
        }
        view.draw(canvas, steps(), steps() - endedAt);
        if (steps() < startsAt && !effects().isBannerShowing()) {
            view.drawGetSet(canvas);
        }
    }

    /** Shows a hunt, which starts after a wait. */
    void enter(Hunt next, int wait) {
        hunt = next;
        view = new HuntView(hunt, context().players() > 1 ? mode.muncherPlayer() : 0);
        feedback = new Feedback(this, hunt, view.cells());
        startsAt = steps() + wait;
        endedAt = NEVER;
    }

    void giveLife() {
        if (awardLife(0)) {
            feedback.popUpAtMuncher("EXTRA LIFE", Color.PINK);
        }
    }

    /** Takes a life and, if one is left, goes on once the muncher has spun away. */
    void takeLife(Runnable resume) {
        loseLife(HuntView.GONE + SECOND / 2, resume, HuntView.GONE + SECOND / 4);
    }

    /** Says whether the creatures are on the move. */
    boolean isRunning() {
        return steps() >= startsAt && endedAt == NEVER && !isHeldStill();
    }

    Mode mode() {
        return mode;
    }

    Hunt hunt() {
        return hunt;
    }

    Feedback feedback() {
        return feedback;
    }
}
