package arcade.games.claim;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Header;
import arcade.api.Resource;
import arcade.api.Sound;
import arcade.games.claim.Round.Claimed;
import arcade.games.claim.Round.News;
import arcade.games.claim.Round.Outcome;
import arcade.games.claim.Round.SparkAppeared;
import arcade.games.claim.Round.SparkTrapped;
import arcade.kit.Canvas;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.show.ClassicGame;
import arcade.kit.show.Jingles;
import java.util.List;

/**
 * A run of Claim: levels, lives and score, and the sound and sparkle for what happens in a {@link Round}.
 *
 * <p>Each percent beyond the goal earns a bonus, and every second level a life. Parting two tangles earns nothing at
 * once, but multiplies all later points.
 */
public final class ClaimGame extends ClassicGame {
    static final int BONUS_PER_PERCENT = 250;
    static final int TRAP_POINTS = 200;

    private static final Header HEADER = Header.game(MAGIC, "claim", "Claim")
            .withDescription(
                    "Fence off 75% of the field. Slow lines pay double, if the Tangle, the sparks and the fuse let you finish.")
            .withControl("Move and draw", Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT)
            .withControl("Fast or slow pen", Button.A)
            .withLatchedDirections()
            .withDemo("demo.txt", 9);

    private static final int HIT_PAUSE = SECOND / 3;
    private static final int MAX_MULTIPLIER = 9;
    private static final int GAUGE = 8;

    private final Stick stick = new Stick();
    private int multiplier = 1;
    private int begunAt;
    private double humPitch;
    private boolean hissing;
    private Round round;
    private RoundView view;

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
        stick.forget();
        updateNote();
    }

    private void introduce() {
        String aim = "CLAIM " + Round.GOAL + "%"
                + (round.tangles().size() > 1 ? ", OR PART THE TWO TANGLES" : ". SLOW LINES PAY DOUBLE");
        effects().banner("LEVEL " + level(), aim, Color.CYAN, PAUSE);
        after(PAUSE, () -> play(Sound.loop(Sounds.MUSIC)));
    }

    private void switchPen() {
        Marker marker = round.marker();
        marker.switchPen();
        play(Sound.play(Sounds.PEN).withPitch(marker.pen() == Pen.FAST ? 1 : 0.5));
        updateNote();
    }

    private void playRound(List<Direction> wishes) {
        for (News news : round.step(wishes)) {
            if (news instanceof Claimed claim) {
                celebrate(claim);
            } else if (news instanceof SparkTrapped trapped) {
                play(Sounds.TRAP);
                burst(trapped.spark().x(), trapped.spark().y(), 20, Color.YELLOW, Color.RED);
                award(
                        TRAP_POINTS,
                        "TRAPPED ",
                        trapped.spark().x(),
                        trapped.spark().y(),
                        Color.YELLOW);
            } else if (news instanceof SparkAppeared appeared) {
                play(Sounds.SPARK);
                burst(appeared.spark().x(), appeared.spark().y(), 6, Color.YELLOW);
            }
        }
        updateLoops();
        switch (round.outcome()) {
            case PLAYING -> {}
            case REACHED_GOAL, SPLIT -> winLevel();
            case CUT -> loseLife("CUT!");
            case SHOCKED -> loseLife("SHOCKED!");
            case BURNT -> loseLife("BURNT!");
        }
    }

    /** The pen hums higher as its line grows, and the fuse hisses. */
    private void updateLoops() {
        Marker marker = round.marker();
        boolean humming = isPlaying() && marker.isDrawing() && marker.rested() == 0;
        double pitch = humming
                ? marker.pen().speed() * (0.6 + Math.min(100, marker.trail().size()) / 160.0)
                : 0;
        if (pitch != humPitch) {
            humPitch = pitch;
            play(humming ? Sound.loop(Sounds.HUM).withPitch(pitch) : Sound.stop(Sounds.HUM));
        }
        if (hissing != (isPlaying() && round.isFuseBurning())) {
            hissing = !hissing;
            play(hissing ? Sound.loop(Sounds.HISS) : Sound.stop(Sounds.HISS));
        }
    }

    private void celebrate(Claimed claim) {
        view.add(claim);
        play(claim.pen() == Pen.FAST ? Sounds.FAST_CLAIM : Sounds.SLOW_CLAIM);
        double x = 0;
        double y = 0;
        for (Cell tile : claim.tiles()) {
            x += (double) RoundView.x(tile) / claim.tiles().size();
            y += (double) RoundView.y(tile) / claim.tiles().size();
        }
        award(claim.points(), claim.isBig() ? "BIG CUT " : "", x, y, Color.WHITE);
        burst(RoundView.x(claim.end()), RoundView.y(claim.end()), 10, Art.color(claim.pen()), Color.WHITE);
        if (claim.isBig()) {
            effects().flash(Art.color(claim.pen()));
            effects().shake(3);
        }
        updateNote();
    }

    private void winLevel() {
        play(Sound.stop(Sounds.MUSIC));
        for (Tangle tangle : round.tangles()) {
            burst(tangle.pose().x(), tangle.pose().y(), 60, Color.MAGENTA, Color.YELLOW, Color.CYAN, Color.LIME);
        }
        effects().flash(Color.WHITE);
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

    private void loseLife(String cause) {
        Marker marker = round.marker();
        addLives(-1);
        play(Sound.stop(Sounds.MUSIC));
        play(Sounds.HIT);
        effects().flash(Color.RED);
        effects().popUp(cause, FieldView.LEFT + marker.x(), FieldView.TOP + marker.y(), Color.WHITE);
        after(HIT_PAUSE, () -> shatter(marker));
        if (lives() == 0) {
            endAfter(SECOND);
        } else {
            after(PAUSE, this::revive);
        }
    }

    private void shatter(Marker marker) {
        play(Sounds.SHATTER);
        view.showMarker(false);
        effects().shake(6);
        burst(marker.x(), marker.y(), 48, Color.WHITE, Art.color(marker.pen()), Color.RED);
        for (int i = 0; i < marker.trail().size(); i += 3) {
            Cell cell = marker.trail().get(i);
            burst(RoundView.x(cell), RoundView.y(cell), 1, Color.RED);
        }
    }

    private void revive() {
        round.revive();
        view.showMarker(true);
        stick.forget();
        burst(round.marker().x(), round.marker().y(), 16, Color.WHITE);
        play(Sound.loop(Sounds.MUSIC));
    }

    private void award(int points, String label, double x, double y, Color color) {
        int worth = points * multiplier;
        addScore(worth);
        effects().popUp(label + "+" + worth, FieldView.LEFT + x, FieldView.TOP + y, color);
    }

    private void burst(double x, double y, int count, Color... colors) {
        effects().burst(FieldView.LEFT + x, FieldView.TOP + y, count, colors);
    }

    private void updateNote() {
        Pen pen = round.marker().pen();
        int percent = round.field().percent();
        int full = Math.min(GAUGE, GAUGE * percent / Round.GOAL);
        String gauge = "■".repeat(full) + "·".repeat(GAUGE - full);
        String times = multiplier > 1 ? " ×" + multiplier : "";
        status().setNote(pen.name() + " " + gauge + " " + percent + "/" + Round.GOAL + "%" + times, Art.color(pen));
    }

    /** Says whether the player is in control. */
    boolean isPlaying() {
        return !ready().isShowing() && !effects().isBannerShowing() && round.outcome() == Outcome.PLAYING;
    }

    Round round() {
        return round;
    }
}
