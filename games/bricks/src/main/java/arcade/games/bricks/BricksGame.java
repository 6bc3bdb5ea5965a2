package arcade.games.bricks;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Event;
import arcade.api.GameMode;
import arcade.api.Header;
import arcade.api.MouseButton;
import arcade.api.MouseEvent;
import arcade.api.Resource;
import arcade.kit.Canvas;
import arcade.kit.show.ClassicGame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run of Bricks: input, lives and the score, around a {@link Court} that the chosen {@link Mode} supplies. */
public final class BricksGame extends ClassicGame {
    private static final String DESCENT = "descent";
    private static final Header HEADER = Header.game(MAGIC, "bricks", "Bricks")
            .withDescription("Break through twelve walls, or hold back one that never ends. The mouse plays too.")
            .withControl("Move", Button.LEFT, Button.RIGHT)
            .withControl("Serve", Button.A)
            .withLatchedDirections(Button.LEFT, Button.RIGHT)
            .withMode(GameMode.of("journey", "Journey").withPlayers(1, 2))
            .withMode(GameMode.of(DESCENT, "Descent").withPlayers(1, 2))
            .withRulesVersion(1)
            .withCover(Scenes.COVER)
            .withColor(Color.ORANGE)
            .withDemo("demo.txt", 1);

    private static final int BLAST_PAUSE = 2;

    private enum State {
        PLAYING,
        WRECKED,
        CLEARED
    }

    private final Feedback feedback = new Feedback(this);
    private State state = State.PLAYING;
    private boolean pointing;
    private int bricksBroken;
    private @Nullable Ending ending;
    private Mode mode;
    private Court court;
    private CourtView view;

    public BricksGame() {
        super(HEADER);
    }

    @Override
    protected List<List<Resource>> assets() {
        return List.of(
                Art.resources(),
                BrickArt.resources(),
                FoeArt.resources(),
                Scenes.resources(),
                Sounds.resources(),
                Music.resources());
    }

    @Override
    protected void start() {
        mode = context().mode().equals(DESCENT) ? new Descent(this) : new Journey(this);
        playIn(mode.firstCourt());
    }

    @Override
    protected void handle(Event event) {
        pointing |= event instanceof MouseEvent;
        for (int player = 1; player <= context().players(); player++) {
            boolean clicks = player == 1 && event.pressed(MouseButton.LEFT);
            if (state == State.PLAYING
                    && (clicks || event.pressed(Button.A, player) || event.pressed(Button.UP, player))) {
                court.serve(player);
            }
        }
    }

    @Override
    protected void update() {
        if (state != State.PLAYING) {
            return;
        }
        court.paddles().forEach(this::steer);
        if (isHeldStill()) {
            return;
        }
        view.track();
        for (GameEvent event : court.step()) {
            count(event);
            feedback.announce(event, court);
        }
        mode.update(court);
        if (state == State.PLAYING && !court.hasBalls()) {
            wreck();
        }
    }

    @Override
    protected void drawField(Canvas canvas) {
        if (ending != null) {
            ending.draw(canvas);
            return;
        }
        view.drawFloor(canvas, Level.numbered(level()), mode.toGo(court));
        if (mode instanceof Descent) {
            CourtView.drawLine(canvas, Descent.ROWS);
        }
        feedback.drawCaption(canvas);
        view.drawWall(canvas, steps());
        feedback.drawGlints(canvas);
    }

    /** The ball goes over the sparks, and stays out of the shake, so that it is never lost in a blast. */
    @Override
    protected void drawOverEffects(Canvas canvas) {
        if (state != State.WRECKED && ending == null) {
            view.drawPaddles(canvas, steps());
        }
        if (state == State.PLAYING) {
            view.drawFlying(canvas, steps());
        }
    }

    /** The mouse is player 1's, from when it moves until a direction is held. */
    private void steer(Paddle paddle) {
        int direction = (isHeld(Button.RIGHT, paddle.player) ? 1 : 0) - (isHeld(Button.LEFT, paddle.player) ? 1 : 0);
        pointing &= paddle.player != 1 || direction == 0;
        if (pointing && paddle.player == 1) {
            paddle.follow(context().pointerX());
        } else {
            paddle.push(direction);
        }
    }

    private void count(GameEvent event) {
        if (event instanceof GameEvent.Scored scored) {
            addPoints(scored.player(), scored.points());
        }
        if (event instanceof GameEvent.Hit hit && hit.points() > 0) {
            bricksBroken++;
            if (hit.brick() == Brick.BOMB) {
                holdStill(BLAST_PAUSE);
            }
        } else if (event instanceof GameEvent.Caught caught && caught.power() == Power.LIFE) {
            awardLife(0);
        }
    }

    void playIn(Court next) {
        court = next;
        view = new CourtView(next);
        state = State.PLAYING;
    }

    /** Stops play, with the wall down, until the next court. */
    void pause() {
        state = State.CLEARED;
    }

    void wreck() {
        state = State.WRECKED;
        mode.lifeLost();
        feedback.wreck(court, lives() == 1);
        loseLife(
                SECOND,
                () -> {
                    court.beginLife();
                    state = State.PLAYING;
                },
                SECOND / 2);
    }

    void showEnding() {
        sharePoints(Ending.LIFE_BONUS * lives());
        ending = new Ending(this);
        winAfter(Ending.STEPS);
    }

    int bricksBroken() {
        return bricksBroken;
    }

    Feedback feedback() {
        return feedback;
    }

    Court court() {
        return court;
    }

    Mode mode() {
        return mode;
    }
}
