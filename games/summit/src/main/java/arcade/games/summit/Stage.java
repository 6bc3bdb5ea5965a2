package arcade.games.summit;

import arcade.api.Button;
import arcade.api.Color;
import arcade.games.summit.Thing.Kind;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.kit.formats.TiledMap;
import arcade.kit.show.Jingles;
import java.util.OptionalInt;

/** A level in play: passes the buttons to its {@link Climb}, scores what happens, and pauses after a fall or the flag. */
final class Stage implements Scene {
    static final int GEM_POINTS = 50;
    static final int STAR_POINTS = 1000;
    static final int FALL_PAUSE = 40;

    private static final int LEVEL_POINTS = 500;
    private static final int SUMMIT_POINTS = 5000;
    private static final int PAR_SECONDS = 100;
    private static final int POINTS_A_SECOND = 10;
    private static final int BANNER_PAUSE = 2 * Game.SECOND;
    private static final int LONGEST_WAIT = 2 * Game.SECOND;

    private enum Phase {
        PLAYING,
        FALLEN,

        /** At the start or a lantern, while an earlier direction is still held, as a terminal's latch keeps it. */
        WAITING,
        ARRIVED,
        LOST
    }

    private final SummitGame game;
    private final int number;
    private final Climb climb;
    private final StageView view;
    private final Feedback feedback;
    private final int clockAtStart;
    private Phase phase = Phase.WAITING;
    private int phaseSteps;
    private int oldDirection;

    Stage(SummitGame game, int number) {
        this.game = game;
        this.number = number;
        TiledMap map = Level.map(number);
        climb = new Climb(new Level(map));
        view = new StageView(game, map, climb);
        feedback = new Feedback(game, view);
        clockAtStart = game.clock();
        oldDirection = game.isTimeAttack() ? 0 : game.axisX();
    }

    @Override
    public void step() {
        phaseSteps++;
        if (phase != Phase.ARRIVED && phase != Phase.LOST) {
            game.music().playMusic(Music.of(number, climb.level().flood().exists()));
            if (!game.tick()) {
                lose("TIME IS UP", "");
            }
        }
        switch (phase) {
            case PLAYING -> play();
            case FALLEN -> afterPause(FALL_PAUSE, this::retry);
            case WAITING -> {
                boolean sameKeys = oldDirection != 0 && game.axisX() == oldDirection && !game.wasPressed(Button.A);
                if (!sameKeys || phaseSteps >= LONGEST_WAIT) {
                    begin(Phase.PLAYING);
                    play();
                }
            }
            case ARRIVED -> afterPause(BANNER_PAUSE, () -> game.leave(number));
            case LOST -> afterPause(BANNER_PAUSE, game::gameOver);
        }
        view.step();
    }

    private void begin(Phase next) {
        phase = next;
        phaseSteps = 0;
    }

    private void afterPause(int steps, Runnable action) {
        if (phaseSteps == steps) {
            action.run();
        }
    }

    private void play() {
        int direction = game.axisX();
        // A thumb that rolls down while it runs must not cut a jump short.
        boolean drop = direction == 0 && game.isHeld(Button.DOWN);
        for (GameEvent event : climb.step(new Input(direction, game.wasPressed(Button.A), drop))) {
            feedback.show(event);
            score(event.type());
        }
        feedback.rumble(climb);
    }

    private void score(GameEvent.Type event) {
        switch (event) {
            case GEM -> game.award(GEM_POINTS);
            case STAR -> {
                game.award(STAR_POINTS);
                game.progress().takeStar(number);
            }
            case LANTERN -> game.refillLives();
            case FALL -> {
                game.fall();
                oldDirection = game.axisX();
                begin(Phase.FALLEN);
            }
            case GOAL -> arrive();
            default -> {}
        }
    }

    private void retry() {
        if (game.lives() == 0) {
            lose("THE FLAME IS OUT", number == 1 ? "" : "THE TRAIL SO FAR IS SAVED");
        } else {
            climb.retry();
            view.centerCamera();
            begin(Phase.WAITING);
        }
    }

    private void lose(String title, String detail) {
        game.music().stop();
        game.play(Jingles.GAME_OVER);
        game.effects().banner(title, detail, Color.RED, BANNER_PAUSE - 1);
        begin(Phase.LOST);
    }

    private void arrive() {
        int steps = game.clock() - clockAtStart;
        OptionalInt best = game.progress().bestSteps(number);
        game.progress().finish(number, steps);
        int bonus = LEVEL_POINTS + POINTS_A_SECOND * Math.max(0, PAR_SECONDS - steps / Game.SECOND);
        bonus += number == Level.COUNT ? SUMMIT_POINTS : 0;
        game.award(bonus);
        String record =
                best.isEmpty() ? "" : steps < best.getAsInt() ? "NEW BEST" : "BEST " + Hud.time(best.getAsInt());
        view.showResult(
                Hud.time(steps) + (record.isEmpty() ? "" : "  " + record) + (game.isTimeAttack() ? "" : "  +" + bonus));
        game.music().stop();
        begin(Phase.ARRIVED);
    }

    @Override
    public void draw(Canvas canvas) {
        view.draw(canvas, number);
        game.effects().draw(canvas);
        Hud.draw(canvas, game, number, climb.count(Kind.STAR) > 0);
    }

    int number() {
        return number;
    }

    Climb climb() {
        return climb;
    }
}
