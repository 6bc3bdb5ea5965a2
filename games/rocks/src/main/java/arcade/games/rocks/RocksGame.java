package arcade.games.rocks;

import arcade.api.Action;
import arcade.api.Button;
import arcade.api.ButtonEvent;
import arcade.api.Color;
import arcade.api.Event;
import arcade.api.GameMode;
import arcade.api.Header;
import arcade.api.Resource;
import arcade.kit.Canvas;
import arcade.kit.World;
import arcade.kit.show.ClassicGame;
import arcade.kit.show.StatusBar;
import java.util.List;

/**
 * A run of Rocks: passes the players' buttons to the {@link Belt}, and its events to the chosen {@link Mode}.
 *
 * <p>No direction latches in a terminal. The ship coasts while it fires, and a latched turn would only spin it.
 */
public final class RocksGame extends ClassicGame {
    private static final String DUEL = "duel";
    private static final Header HEADER = Header.game(MAGIC, "rocks", "Rocks")
            .withDescription("Split rocks and hunt the mothership, alone or together. Or turn your guns on each other.")
            .withControl("Thrust", Button.UP)
            .withControl("Brake", Button.DOWN)
            .withControl("Turn", Button.LEFT, Button.RIGHT)
            .withControl("Fire", Button.A)
            .withControl("Warp", Button.B)
            .withMode(GameMode.of("voyage", "Voyage").withPlayers(1, 2))
            .withMode(GameMode.of(DUEL, "Duel").withPlayers(1, 2).withJudging(GameMode.Judging.WINNER))
            .withRulesVersion(1)
            .withCover(Cover.NAME)
            .withColor(Color.CYAN)
            .withDemo("demo.txt", 1);

    private final Feedback feedback = new Feedback(this);
    private Belt belt;
    private Mode mode;

    public RocksGame() {
        super(HEADER);
    }

    @Override
    protected List<List<Resource>> assets() {
        return List.of(
                Art.resources(), Sky.resources(), List.of(Cover.resource()), Sounds.resources(), Music.resources());
    }

    @Override
    protected void start() {
        belt = new Belt(new World(Belt.WIDTH, Belt.HEIGHT, random().nextLong()), this::handle);
        boolean duel = context().mode().equals(DUEL);
        mode = duel ? new Duel(this, belt) : new Voyage(this, belt);
        showLevelAndLives(!duel, !duel);
    }

    @Override
    protected void handle(Event event) {
        if (event instanceof ButtonEvent change) {
            if (change.action() == Action.PRESS) {
                belt.stick(change.player()).press(change.button());
            } else if (change.action() == Action.RELEASE) {
                belt.stick(change.player()).release(change.button());
            }
        }
    }

    @Override
    protected void begin() {
        mode.begin();
    }

    @Override
    protected void update() {
        if (!isHeldStill()) {
            mode.update();
            belt.step();
            feedback.follow(belt);
            status().setNote(mode.note(), mode.noteColor());
        }
    }

    @Override
    protected void drawField(Canvas canvas) {
        feedback.drawBack(canvas);
        belt.world().draw(canvas);
        canvas.shift(0, StatusBar.HEIGHT);
    }

    private void handle(GameEvent event) {
        feedback.announce(event);
        mode.handle(event);
        if (event.kind() == GameEvent.Kind.DESTROYED || event.kind() == GameEvent.Kind.CLOSE_CALL) {
            if (event.body() instanceof Ship || event.body() instanceof Mothership) {
                holdStill(10);
            } else if (event.body() instanceof Saucer) {
                holdStill(5);
            }
        }
    }

    void lose() {
        feedback.stopMusic();
        endAfter(SECOND);
    }

    void win(int player) {
        feedback.stopMusic();
        winAfter(1, player);
    }

    Feedback feedback() {
        return feedback;
    }

    Belt belt() {
        return belt;
    }

    Mode mode() {
        return mode;
    }
}
