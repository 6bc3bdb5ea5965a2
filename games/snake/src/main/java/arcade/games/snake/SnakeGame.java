package arcade.games.snake;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Event;
import arcade.api.GameMode;
import arcade.api.Header;
import arcade.api.Resource;
import arcade.kit.Canvas;
import arcade.kit.maze.Direction;
import arcade.kit.show.ClassicGame;
import arcade.kit.show.Loop;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A run of Snake: passes the players' turns to the round that the chosen {@link Mode} has set up, and shows it. */
public final class SnakeGame extends ClassicGame {
    private static final Header HEADER = Header.game(MAGIC, "snake", "Snake")
            .withDescription(
                    "Eat apples and stay out of your own way: in ten gardens, without end, or in a duel for four.")
            .withControl("Turn", Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT)
            .withMode(GameMode.of("gardens", "Gardens"))
            .withMode(GameMode.of("classic", "Classic"))
            .withMode(GameMode.of("duel", "Duel").withPlayers(1, 4).withJudging(GameMode.Judging.WINNER))
            .withMode(GameMode.of("friends", "Duel, no computer")
                    .withPlayers(2, 4)
                    .withJudging(GameMode.Judging.WINNER))
            .withRulesVersion(1)
            .withCover(Cover.PATH)
            .withColor(Color.LIME)
            .withDemo("demo.txt", 1);

    private final Loop music = new Loop(this);
    private Mode mode;
    private @Nullable Round round;
    private boolean running;

    /** A garden, with what shows and sounds it. */
    private record Round(Garden garden, GardenView view, Feedback feedback) {}

    public SnakeGame() {
        super(HEADER);
    }

    @Override
    protected List<List<Resource>> assets() {
        return List.of(
                Art.resources(),
                FeatureArt.resources(),
                SnakeArt.resources(),
                List.of(Cover.picture()),
                Sounds.resources(),
                Music.resources());
    }

    @Override
    protected void start() {
        mode = switch (context().mode()) {
            case "classic" -> new Classic(this);
            case "duel" -> new Duel(this, Ground.STARTS.size());
            case "friends" -> new Duel(this, context().players());
            default -> new Tour(this);
        };
        showLevelAndLives(!(mode instanceof Duel), mode instanceof Tour);
        mode.beginRound();
    }

    @Override
    protected void begin() {
        music.playMusic(mode.music());
    }

    @Override
    protected void handle(Event event) {
        for (int player = 1; running && player <= context().players(); player++) {
            Optional<Direction> turn = Direction.pressed(event, player);
            if (turn.isPresent() && garden().snakes().get(player - 1).turn(turn.get())) {
                play(Sounds.TURN);
            }
        }
    }

    @Override
    protected void update() {
        if (running && !effects().isBannerShowing()) {
            music.playMusic(mode.music());
            mode.play(garden());
        }
    }

    @Override
    protected void drawField(Canvas canvas) {
        round().view().draw(canvas, steps());
    }

    /** Shows a new garden, in which play starts after a banner. The first snakes wear the tags. */
    void beginRound(Garden garden, Level level, List<String> tags, String title, String detail) {
        GardenView view = new GardenView(garden, level, tags);
        round = new Round(garden, view, new Feedback(this, garden, view.cells()));
        running = true;
        effects().banner(title, detail, level.highlight(), PAUSE);
    }

    /** Stops play, and goes on with something else so many steps later. */
    void endRound(int steps, Runnable then) {
        running = false;
        after(steps, then);
    }

    /** Scores and shows what has happened. A bite sounds higher with each apple eaten. */
    void announce(GameEvent event, int points, int eaten) {
        addScore(points);
        feedback().announce(event, points, eaten);
    }

    /** Takes a life, and starts the round again if there is another. */
    void crash() {
        running = false;
        loseLife(PAUSE, mode::beginRound, SECOND / 2);
        if (lives() == 0) {
            music.stop();
        }
    }

    void lose() {
        running = false;
        music.stop();
        endAfter(SECOND / 2);
    }

    void win(int... winners) {
        running = false;
        music.stop();
        winAfter(1, winners);
    }

    private Round round() {
        return Objects.requireNonNull(round);
    }

    Garden garden() {
        return round().garden();
    }

    Feedback feedback() {
        return round().feedback();
    }

    Mode mode() {
        return mode;
    }
}
