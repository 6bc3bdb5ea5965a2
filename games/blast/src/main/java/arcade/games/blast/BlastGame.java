package arcade.games.blast;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.GameMode;
import arcade.api.Header;
import arcade.api.Resource;
import arcade.kit.Canvas;
import arcade.kit.show.ClassicGame;
import arcade.kit.show.Loop;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A run of Blast: steps the chosen {@link Mode}, and shows and sounds it. */
public final class BlastGame extends ClassicGame {
    private static final String BATTLE = "battle";
    private static final Header HEADER = Header.game(MAGIC, "blast", "Blast")
            .withDescription(
                    "Bomb your way through a maze: up to four against each other, or together against monsters.")
            .withControl("Move", Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT)
            .withControl("Bomb", Button.A)
            .withMode(GameMode.of(BATTLE, "Battle").withPlayers(1, 4).withJudging(GameMode.Judging.WINNER))
            .withMode(GameMode.of("hunt", "Monster hunt").withPlayers(1, 4))
            .withRulesVersion(1)
            .withCover(Cover.NAME)
            .withColor(Color.ORANGE)
            .withDemo("demo.txt", 3);

    private final Feedback feedback = new Feedback(this);
    private final Loop music = new Loop(this);
    private final BoardView view = new BoardView();
    private final PlayerCards cards = new PlayerCards();
    private @Nullable Mode mode;
    private @Nullable Finale finale;

    /** Makes the plugin. */
    public BlastGame() {
        super(HEADER);
    }

    @Override
    protected List<List<Resource>> assets() {
        Resource flames = Flames.picture();
        return List.of(
                Scenery.resources(),
                Props.resources(),
                List.of(flames),
                Avatar.resources(),
                MonsterArt.resources(),
                List.of(Cover.paint(flames), NightSky.paint()),
                Sounds.resources(),
                Music.resources());
    }

    @Override
    protected void start() {
        boolean battle = context().mode().equals(BATTLE);
        showLevelAndLives(!battle, !battle);
        mode = battle ? new Battle(this) : new Hunt(this);
    }

    @Override
    protected void begin() {
        mode().next();
    }

    @Override
    protected void update() {
        if (finale != null) {
            finale.step(this);
        } else {
            mode().step();
        }
        if (mode().phase() == Mode.Phase.PLAY) {
            music.play(mode().music());
        } else {
            music.playIf(finale != null && finale.hasMusic(), Music.ofEnding());
        }
    }

    @Override
    protected void drawField(Canvas canvas) {
        if (finale != null) {
            finale.draw(canvas);
        } else {
            view.draw(canvas, mode(), steps());
            cards.draw(canvas, mode());
        }
    }

    Mode mode() {
        return Objects.requireNonNull(mode);
    }

    Feedback feedback() {
        return feedback;
    }

    /** Shows the closing scene in place of the board. */
    void show(Finale scene) {
        finale = scene;
        status().setNote("", Color.WHITE);
    }
}
