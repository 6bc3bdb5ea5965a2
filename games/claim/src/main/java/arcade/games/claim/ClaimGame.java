package arcade.games.claim;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.GameMode;
import arcade.api.Header;
import arcade.api.Resource;
import arcade.games.claim.GameEvent.Claimed;
import arcade.games.claim.GameEvent.Gain;
import arcade.games.claim.GameEvent.Hit;
import arcade.kit.Canvas;
import arcade.kit.show.ClassicGame;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run of Claim: passes the players' input to a {@link Round}, and what comes of it to the chosen {@link Mode}. */
public final class ClaimGame extends ClassicGame {
    static final String GALLERY = "gallery";
    static final String DUEL = "duel";

    /** The steps for which a whole picture shows before a banner covers it. */
    static final int REVEAL = 5 * SECOND / 2;

    private static final Header HEADER = Header.game(MAGIC, "claim", "Claim")
            .withDescription(
                    "Fence off the dark to uncover ten pictures. Slow lines pay double, if the Tangle lets you finish.")
            .withControl("Move and draw", Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT)
            .withControl("Fast or slow pen", Button.A)
            .withLatchedDirections()
            .withMode(GameMode.of(GALLERY, "Gallery").withPlayers(1, 2))
            .withMode(GameMode.of(DUEL, "Duel").withPlayers(1, 2).withJudging(GameMode.Judging.WINNER))
            .withRulesVersion(1)
            .withCover(GalleryArt.COVER)
            .withColor(Color.CYAN)
            .withDemo("demo.txt", 9);

    private static final int INTRODUCTION = 5 * SECOND / 2;

    enum Phase {
        INTRODUCTION,
        PLAYING,
        LIFE_LOST,
        REVEAL,
        ENDING
    }

    private final List<Stick> sticks = new ArrayList<>();
    private Phase phase = Phase.INTRODUCTION;
    private @Nullable Computer computer;
    private Mode mode;
    private Round round;
    private RoundView view;
    private Feedback feedback;

    public ClaimGame() {
        super(HEADER);
    }

    @Override
    protected List<List<Resource>> assets() {
        return List.of(Art.resources(), GalleryArt.resources(), Sounds.resources(), Music.resources());
    }

    @Override
    @SuppressWarnings("NullAway.Init") // The mode sets the other fields, through enter.
    protected void start() {
        for (int player = 1; player <= context().players(); player++) {
            sticks.add(new Stick(player));
        }
        feedback = new Feedback(this);
        boolean gallery = context().mode().equals(GALLERY);
        showLevelAndLives(gallery, gallery);
        mode = gallery ? new Gallery(this) : new Duel(this);
        mode.start();
    }

    @Override
    protected void update() {
        view.step();
        steer();
        if (isPlaying()) {
            round.step().forEach(this::report);
            mode.checkOutcome();
        } else if (phase == Phase.INTRODUCTION) {
            round.moveFoes();
        }
        feedback.follow();
        mode.showStatus();
    }

    private void steer() {
        for (int player = 1; player <= sticks.size(); player++) {
            Marker marker = round.markers().get(player - 1);
            marker.steer(sticks.get(player - 1).read(this, way -> !isPlaying() || marker.answersNow(way)));
            if (wasPressed(Button.A, player)) {
                marker.switchPen();
                feedback.clickPen(marker);
            }
        }
        if (computer != null && isPlaying()) {
            Marker marker = round.markers().get(1);
            marker.steer(computer.wishes());
            if (marker.pen() != computer.pen()) {
                marker.switchPen();
            }
        }
    }

    private void report(GameEvent event) {
        feedback.announce(event, event instanceof Gain gain ? mode.earn(gain.player(), gain.points()) : 0);
        if (event instanceof Claimed claim) {
            view.field().add(claim);
        } else if (event instanceof Hit hit) {
            mode.handleHit(hit.marker());
        }
    }

    @Override
    protected void drawField(Canvas canvas) {
        if (phase == Phase.ENDING) {
            GalleryArt.drawEnding(canvas, steps());
        } else {
            view.draw(canvas);
        }
    }

    /** Shows a round, which starts when its banner has gone. */
    void enter(Round next, String title, String detail) {
        round = next;
        view = new RoundView(round, mode instanceof Duel);
        sticks.forEach(Stick::forget);
        phase = Phase.INTRODUCTION;
        effects().banner(title, detail, round.level().picture().color(), INTRODUCTION);
        after(INTRODUCTION, () -> phase = Phase.PLAYING);
    }

    /** Lets the computer play the second marker. */
    void setComputer(Computer rival) {
        computer = rival;
    }

    /** Ends the round, and uncovers the rest of its picture. */
    void reveal() {
        phase = Phase.REVEAL;
        view.field().uncoverAll();
        feedback.celebrate();
    }

    void showEnding() {
        phase = Phase.ENDING;
    }

    /** Stops play and takes a life. If one is left, runs something and goes on. */
    void takeLife(Runnable resume) {
        phase = Phase.LIFE_LOST;
        loseLife(
                PAUSE,
                () -> {
                    resume.run();
                    phase = Phase.PLAYING;
                },
                SECOND);
    }

    void revive(Marker marker) {
        round.revive(marker);
        if (marker.player() <= sticks.size()) {
            sticks.get(marker.player() - 1).forget();
        }
        feedback.revive(marker);
    }

    /** Says whether the players are in control. */
    boolean isPlaying() {
        return phase == Phase.PLAYING;
    }

    Phase phase() {
        return phase;
    }

    Mode mode() {
        return mode;
    }

    Round round() {
        return round;
    }
}
