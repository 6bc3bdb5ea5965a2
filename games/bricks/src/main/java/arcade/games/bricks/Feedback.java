package arcade.games.bricks;

import arcade.api.Color;
import arcade.api.Header;
import arcade.api.Sound;
import arcade.kit.Canvas;
import arcade.kit.maze.Cell;
import arcade.kit.show.ClassicGame;
import arcade.kit.show.Effects;
import arcade.kit.show.Jingles;
import java.util.ArrayDeque;
import java.util.Deque;

/** The sound and sparkle for what happens on the court. */
final class Feedback {
    private static final int GLINT_STEPS = 8;

    /** The least time between two pop-ups of points, so that a blast does not bury the wall in numbers. */
    private static final int POP_UP_STEPS = 14;

    private final ClassicGame game;
    private final Effects effects;
    private final Deque<Glint> glints = new ArrayDeque<>();
    private int lastPopUp;
    private int lastBreak;

    /** The flash of a brick that has been hit. */
    private record Glint(Cell cell, int until) {}

    Feedback(ClassicGame game) {
        this.game = game;
        effects = game.effects();
    }

    void announce(News news, Court court) {
        if (news instanceof News.Hit hit) {
            hit(hit, court);
        } else if (news instanceof News.Bounced bounce) {
            bounced(bounce);
        } else if (news instanceof News.Caught caught) {
            caught(caught);
        } else if (news instanceof News.Missed miss) {
            game.playAt(miss.x(), Sounds.MISS);
            effects.burst(miss.x(), Header.DEFAULT_HEIGHT - 4, 8, Color.RED);
        } else if (news instanceof News.Served) {
            game.play(Sounds.SERVE);
            game.play(Sound.loop(Sounds.MUSIC).asMusic());
        } else if (news instanceof News.Fired) {
            game.playAt(court.paddle().centerX(), Sounds.LASER);
        }
    }

    private void hit(News.Hit hit, Court court) {
        int x = Wall.centerX(hit.cell());
        int y = Wall.centerY(hit.cell());
        int now = game.steps();
        while (!glints.isEmpty() && glints.getFirst().until() <= now) {
            glints.removeFirst();
        }
        glints.add(new Glint(hit.cell(), now + GLINT_STEPS));
        if (hit.points() == 0) {
            game.play(hit.brick() == Brick.STEEL ? Sounds.CLANG : Sounds.CRACK);
            effects.burst(x, y, 2, Color.WHITE);
            return;
        }
        if (hit.brick() == Brick.BOMB) {
            game.play(Sounds.BLAST);
            effects.shake(3);
            effects.burst(x, y, 20, Color.YELLOW, Color.ORANGE, Color.RED);
        } else {
            effects.burst(x, y, 6, BrickArt.color(hit.brick()));
        }
        if (now != lastBreak) {
            lastBreak = now;
            game.playAt(
                    x,
                    Sound.play(Sounds.BREAK)
                            .withPitch(Sounds.pitch(court.chain().length())));
        }
        if (hit.points() > Brick.RED.points() && now - lastPopUp >= POP_UP_STEPS) {
            lastPopUp = now;
            effects.popUp("+" + hit.points(), x, y + Wall.BRICK_HEIGHT, Color.WHITE);
        }
    }

    private void bounced(News.Bounced bounce) {
        switch (bounce.surface()) {
            case FRAME -> game.playAt(bounce.x(), Sounds.FRAME);
            case PADDLE -> {
                game.playAt(bounce.x(), Sounds.PADDLE);
                effects.burst(bounce.x(), bounce.y(), 2, Color.SKY);
            }
            case TIP -> {
                game.playAt(bounce.x(), Sounds.TIP);
                effects.burst(bounce.x(), bounce.y(), 7, Color.ORANGE, Color.YELLOW);
            }
            case NET -> {
                game.playAt(bounce.x(), Sounds.NET);
                for (int x = Wall.LEFT + 16; x < Wall.RIGHT; x += 32) {
                    effects.burst(x, Court.NET_TOP, 2, Color.LIME);
                }
            }
        }
    }

    private void caught(News.Caught caught) {
        Power power = caught.power();
        // A life comes with its own jingle.
        if (power != Power.LIFE) {
            game.play(power == Power.TINY ? Sounds.SHRINK : Sounds.POWER);
        }
        effects.burst(caught.x(), Paddle.TOP, 12, Art.color(power));
        String label = power == Power.TINY ? "DOUBLE POINTS" : power.name() + "!";
        effects.popUp(label, caught.x(), Paddle.TOP - 16, Art.color(power));
    }

    void wreck(Paddle paddle) {
        game.play(Sound.stop(Sounds.MUSIC));
        game.play(Sounds.WRECK);
        effects.flash(Color.RED);
        effects.shake(6);
        for (int x = 0; x <= paddle.width(); x += 12) {
            effects.burst(paddle.x() + x, paddle.centerY(), 14, Color.WHITE, Color.ORANGE, Color.SILVER);
        }
    }

    void celebrate(Color color) {
        game.play(Sound.stop(Sounds.MUSIC));
        game.play(Jingles.LEVEL_CLEAR);
        effects.flash(color);
        for (int i = 1; i <= 7; i++) {
            int x = Wall.LEFT + 60 * (i * 3 % 7 + 1);
            int y = 70 + i * 37 % 60;
            game.after(10 * i, () -> effects.burst(x, y, 36, color, Color.WHITE, Color.YELLOW));
        }
    }

    void draw(Canvas canvas) {
        for (Glint glint : glints) {
            int left = glint.until() - game.steps();
            if (left > 0) {
                canvas.rect(
                        Wall.centerX(glint.cell()) - Wall.BRICK_WIDTH / 2.0,
                        Wall.centerY(glint.cell()) - Wall.BRICK_HEIGHT / 2.0,
                        Wall.BRICK_WIDTH - 1,
                        Wall.BRICK_HEIGHT - 1,
                        Color.WHITE.withAlpha(220 * left / GLINT_STEPS));
            }
        }
    }
}
