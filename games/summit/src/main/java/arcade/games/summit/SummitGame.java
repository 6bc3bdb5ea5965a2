package arcade.games.summit;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.GameMode;
import arcade.api.Header;
import arcade.api.Resource;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.kit.Steps;
import arcade.kit.show.Effects;
import arcade.kit.show.Jingles;
import arcade.kit.show.Loop;
import java.util.List;

/** A run of Summit: leads from {@link Scene} to scene, and keeps the lives, the clock and the score. */
public final class SummitGame extends Game {
    static final int WIDTH = 320;
    static final int HEIGHT = 192;
    static final String CLIMB = "climb";
    static final String TIME_ATTACK = "time-attack";
    static final int LIVES = 5;

    /** The steps after which a time attack is over, wherever it has got to. */
    static final int TIME_LIMIT = 3600 * SECOND;

    private static final Header HEADER = Header.game(MAGIC, "summit", "Summit")
            .withDescription("Carry a flame through the woods, the mine and the ice, and light the beacon on the top.")
            .withScreen(WIDTH, HEIGHT)
            .withControl("Run", Button.LEFT, Button.RIGHT)
            .withControl("Jump", Button.A)
            .withControl("Stop, drop", Button.DOWN)
            .withLatchedDirections(Button.LEFT, Button.RIGHT)
            .withMode(GameMode.of(CLIMB, "Climb"))
            .withMode(GameMode.of(TIME_ATTACK, "Time attack")
                    .withJudging(GameMode.Judging.LOWEST_SCORE)
                    .withScoreFormat(GameMode.ScoreFormat.TIME))
            .withCover(Art.COVER)
            .withColor(Color.ORANGE)
            .withDemo("demo.txt", 1);

    private final Effects effects = new Effects(HEADER);
    private final Loop music = new Loop(this);
    private Scene scene = new Trail(this, 1, false);
    private int lives = LIVES;
    private int clock;
    private int falls;
    private int cleared;

    @Override
    public Header getHeader() {
        return HEADER;
    }

    @Override
    protected List<Resource> resources() {
        return Jingles.resourcesWith(List.of(Art.resources(), Sounds.resources(), Music.resources()));
    }

    @Override
    protected void start() {
        play(Jingles.START);
        if (isTimeAttack() || progress().reached() == 1) {
            enter(1);
        } else {
            scene = new Trail(this, progress().reached(), true);
        }
    }

    @Override
    protected void step() {
        effects.step();
        scene.step();
    }

    @Override
    protected void draw(Canvas canvas) {
        scene.draw(canvas);
    }

    void enter(int level) {
        refillLives();
        scene = new Stage(this, level);
    }

    /** Goes on from a level that has been finished. */
    void leave(int level) {
        cleared++;
        if (level == Level.COUNT) {
            scene = new Ending(this);
        } else if (isTimeAttack()) {
            enter(level + 1);
        } else {
            scene = new Trail(this, level + 1, false);
        }
    }

    /** Counts a step of play, and says whether there is time for another. */
    boolean tick() {
        clock++;
        if (isTimeAttack()) {
            setScore(Steps.toMillis(clock));
        }
        return !isTimeAttack() || clock < TIME_LIMIT;
    }

    void award(int points) {
        if (!isTimeAttack()) {
            addScore(points);
        }
    }

    /** Counts a fall, which in a time attack costs only time. */
    void fall() {
        falls++;
        lives -= isTimeAttack() ? 0 : 1;
    }

    void refillLives() {
        lives = LIVES;
    }

    boolean isTimeAttack() {
        return context().mode().equals(TIME_ATTACK);
    }

    Progress progress() {
        return new Progress(context().storage());
    }

    Effects effects() {
        return effects;
    }

    Loop music() {
        return music;
    }

    Scene scene() {
        return scene;
    }

    int lives() {
        return lives;
    }

    /** Returns the steps that have been played, without the pauses between levels. */
    int clock() {
        return clock;
    }

    int falls() {
        return falls;
    }

    /** Returns the number of levels that this run has finished. */
    int cleared() {
        return cleared;
    }
}
