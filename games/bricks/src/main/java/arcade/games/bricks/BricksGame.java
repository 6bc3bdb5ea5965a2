package arcade.games.bricks;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Event;
import arcade.api.Header;
import arcade.api.MouseButton;
import arcade.api.MouseEvent;
import arcade.api.Resource;
import arcade.kit.Canvas;
import arcade.kit.show.ClassicGame;
import java.util.List;
import java.util.Locale;

/** A run of Bricks: input, levels, lives and the score. */
public final class BricksGame extends ClassicGame {
    static final int LEVEL_BONUS = 500;

    private static final Header HEADER = Header.game(MAGIC, "bricks", "Bricks")
            .withDescription(
                    "Bring down ten walls, with buttons or the mouse. Hit with the paddle's tips to keep your chain.")
            .withControl("Move (or mouse)", Button.LEFT, Button.RIGHT)
            .withControl("Serve (or click)", Button.A)
            .withLatchedDirections(Button.LEFT, Button.RIGHT)
            .withDemo("demo.txt", 1);

    private static final int BANNER_STEPS = 2 * SECOND;
    private static final int BLAST_PAUSE = 2;

    private final Feedback feedback = new Feedback(this);
    private boolean flawless = true;
    private boolean pointing;
    private Court court;
    private CourtView view;

    public BricksGame() {
        super(HEADER, Color.ORANGE);
    }

    @Override
    protected List<List<Resource>> assets() {
        return List.of(Art.resources(), BrickArt.resources(), Sounds.resources());
    }

    @Override
    protected void start() {
        beginLife(buildWall());
    }

    @Override
    protected void handle(Event event) {
        pointing |= event instanceof MouseEvent;
        boolean serves = event.pressed(Button.A) || event.pressed(Button.UP) || event.pressed(MouseButton.LEFT);
        if (serves && !ready().isShowing() && court.isServing()) {
            court.serve();
            effects().hideBanner();
        }
    }

    @Override
    protected void begin() {
        introduceLevel();
    }

    @Override
    protected void update() {
        if (court.isFinished()) {
            return;
        }
        steer();
        if (isHeldStill()) {
            return;
        }
        view.track();
        for (News news : court.step()) {
            count(news);
            feedback.announce(news, court);
        }
        if (court.isCleared()) {
            winLevel();
        } else if (court.isLost()) {
            wreck();
        }
    }

    @Override
    protected void drawField(Canvas canvas) {
        view.drawBack(canvas, steps());
        feedback.draw(canvas);
    }

    /** The ball goes over the sparks, and stays out of the shake, so that it is never lost in a blast. */
    @Override
    protected void drawOverEffects(Canvas canvas) {
        view.drawFront(canvas, steps());
    }

    private void steer() {
        pointing &= axisX() == 0;
        if (pointing) {
            court.paddle().moveTo(context().pointerX());
        } else {
            court.paddle().push(axisX());
        }
    }

    private void count(News news) {
        if (news instanceof News.Hit hit) {
            addScore(hit.points());
            if (hit.brick() == Brick.BOMB) {
                holdStill(BLAST_PAUSE);
            }
        } else if (news instanceof News.Caught caught) {
            addScore(caught.points());
            if (caught.power() == Power.LIFE) {
                awardLife(0);
            }
        }
    }

    private Wall buildWall() {
        Level layout = Level.numbered(level());
        status().setNote(layout.name().toUpperCase(Locale.ROOT), layout.color());
        return new Wall(layout.bricks());
    }

    private void beginLife(Wall wall) {
        court = new Court(wall, level(), random());
        view = new CourtView(court, Level.numbered(level()));
    }

    private void introduceLevel() {
        String hint = level() == 1 ? "THE PADDLE'S ORANGE TIPS KEEP YOUR CHAIN" : "";
        effects().banner("LEVEL " + level(), hint, Level.numbered(level()).color(), BANNER_STEPS);
    }

    private void winLevel() {
        int bonus = LEVEL_BONUS * level() * (flawless ? 2 : 1);
        addScore(bonus);
        feedback.celebrate(Level.numbered(level()).color());
        effects().banner(flawless ? "FLAWLESS!" : "CLEAR!", "BONUS " + bonus, Color.LIME, BANNER_STEPS);
        after(BANNER_STEPS, () -> {
            levelUp();
            flawless = true;
            beginLife(buildWall());
            introduceLevel();
        });
    }

    private void wreck() {
        flawless = false;
        feedback.wreck(court.paddle());
        loseLife(SECOND, () -> beginLife(court.wall()), SECOND / 2);
    }

    Court court() {
        return court;
    }
}
