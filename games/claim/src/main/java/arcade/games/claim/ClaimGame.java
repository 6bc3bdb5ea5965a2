package arcade.games.claim;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Header;
import arcade.api.Resource;
import arcade.api.Sound;
import arcade.games.claim.Round.Claimed;
import arcade.games.claim.Round.News;
import arcade.games.claim.Round.Outcome;
import arcade.kit.Canvas;
import arcade.kit.maze.Direction;
import arcade.kit.show.ClassicGame;
import arcade.kit.show.Jingles;
import java.util.List;

/**
 * A run of Claim: levels, lives and score, around the {@link Round} that has the rules.
 *
 * <p>Each percent beyond the goal earns a bonus, and every second level a life. Parting two tangles earns nothing at
 * once, but multiplies all later points.
 */
public final class ClaimGame extends ClassicGame {
    static final int BONUS_PER_PERCENT = 250;

    private static final Header HEADER = Header.game(MAGIC, "claim", "Claim")
            .withDescription(
                    "Fence off 75% of the field. Slow lines pay double, if the Tangle, the sparks and the fuse let you finish.")
            .withControl("Move and draw", Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT)
            .withControl("Fast or slow pen", Button.A)
            .withLatchedDirections()
            .withDemo("demo.txt", 9);

    private static final int HIT_PAUSE = SECOND / 3;
    private static final int MAX_MULTIPLIER = 9;

    private final Stick stick = new Stick();
    private int multiplier = 1;
    private int begunAt;
    private Round round;
    private RoundView view;
    private Feedback feedback;

    public ClaimGame() {
        super(HEADER, Color.CYAN);
    }

    @Override
    protected List<List<Resource>> assets() {
        return List.of(Art.resources(), Sounds.resources());
    }

    @Override
    protected void start() {
        layOut();
    }

    @Override
    protected void idle() {
        view.step();
        round.moveTangles();
    }

    @Override
    protected void begin() {
        begunAt = steps();
        introduce();
    }

    @Override
    protected void update() {
        view.step();
        List<Direction> wishes =
                stick.read(this, way -> !isPlaying() || round.marker().answersNow(way));
        // The press that closes the ready screen leaves the pen alone.
        if (wasPressed(Button.A) && steps() > begunAt) {
            switchPen();
        }
        if (isPlaying()) {
            playRound(wishes);
        } else if (round.outcome() == Outcome.PLAYING) {
            round.moveTangles();
        }
    }

    @Override
    protected void drawField(Canvas canvas) {
        view.draw(canvas);
    }

    private void layOut() {
        round = new Round(new Level(level()), random());
        view = new RoundView(round);
        feedback = new Feedback(this, round);
        stick.forget();
        feedback.showNote(multiplier);
    }

    private void introduce() {
        String aim = "CLAIM " + Round.GOAL + "%"
                + (round.tangles().size() > 1 ? ", OR PART THE TWO TANGLES" : ". SLOW LINES PAY DOUBLE");
        effects().banner("LEVEL " + level(), aim, Color.CYAN, PAUSE);
        after(PAUSE, () -> play(Sound.loop(Sounds.MUSIC).asMusic()));
    }

    private void switchPen() {
        round.marker().switchPen();
        feedback.clickPen();
        feedback.showNote(multiplier);
    }

    private void playRound(List<Direction> wishes) {
        for (News news : round.step(wishes)) {
            int points = news.points() * multiplier;
            addScore(points);
            feedback.announce(news, points);
            if (news instanceof Claimed claim) {
                view.add(claim);
                feedback.showNote(multiplier);
            }
        }
        feedback.follow();
        switch (round.outcome()) {
            case PLAYING -> {}
            case REACHED_GOAL, SPLIT -> winLevel();
            case CUT -> getHit("CUT!");
            case SHOCKED -> getHit("SHOCKED!");
            case BURNT -> getHit("BURNT!");
        }
    }

    private void winLevel() {
        feedback.celebrate();
        // The last pane floods in before the banner covers it.
        after(SECOND, this::showBonus);
        after(3 * SECOND, () -> {
            levelUp();
            layOut();
            introduce();
        });
    }

    private void showBonus() {
        play(Jingles.LEVEL_CLEAR);
        String life = "";
        if (level() % 2 == 0) {
            awardLife(SECOND);
            life = " AND A LIFE";
        }
        if (round.outcome() == Outcome.SPLIT) {
            multiplier = Math.min(MAX_MULTIPLIER, multiplier + 1);
            effects().banner("PARTED!", "POINTS ×" + multiplier + " FROM NOW ON" + life, Color.MAGENTA, 2 * SECOND);
        } else {
            int percent = round.field().percent();
            int bonus = multiplier * (500 * level() + BONUS_PER_PERCENT * (percent - Round.GOAL));
            addScore(bonus);
            effects().banner(percent + "% CLAIMED", "BONUS " + bonus + life, Color.LIME, 2 * SECOND);
        }
    }

    private void getHit(String cause) {
        feedback.hit(cause);
        after(HIT_PAUSE, () -> {
            view.showMarker(false);
            feedback.shatter();
        });
        loseLife(PAUSE, this::revive, SECOND);
    }

    private void revive() {
        round.revive();
        view.showMarker(true);
        stick.forget();
        feedback.revive();
    }

    /** Says whether the player is in control. */
    boolean isPlaying() {
        return !ready().isShowing() && !effects().isBannerShowing() && round.outcome() == Outcome.PLAYING;
    }

    Round round() {
        return round;
    }
}
