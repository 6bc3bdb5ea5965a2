package arcade.games.bricks;

import arcade.api.Color;
import arcade.api.Header;
import arcade.api.Sound;
import arcade.kit.Canvas;
import arcade.kit.maze.Cell;
import arcade.kit.show.Caption;
import arcade.kit.show.ClassicGame;
import arcade.kit.show.Effects;
import arcade.kit.show.Jingles;
import arcade.kit.show.Loop;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The sounds and effects for what happens on the court. */
final class Feedback {
    private static final int GLINT_STEPS = 8;
    private static final int CAPTION_TOP = 224;

    /** The least time between two pop-ups of points, so that a blast does not cover the wall with numbers. */
    private static final int POP_UP_STEPS = 14;

    private final ClassicGame game;
    private final Effects effects;
    private final Loop music;
    private final Caption caption;
    private final Deque<Glint> glints = new ArrayDeque<>();
    private int lastPopUp;
    private int lastBreak;
    private int lastBuilt;

    /** The flash of a brick that has been hit. */
    private record Glint(Cell cell, int until) {}

    Feedback(ClassicGame game) {
        this.game = game;
        effects = game.effects();
        music = new Loop(game);
        caption = new Caption(game, CAPTION_TOP);
    }

    void announce(GameEvent event, Court court) {
        if (event instanceof GameEvent.Hit hit) {
            hit(hit, court);
        } else if (event instanceof GameEvent.Bounced bounce) {
            bounced(bounce);
        } else if (event instanceof GameEvent.Caught caught) {
            caught(caught);
        } else if (event instanceof GameEvent.Missed miss) {
            game.playAt(miss.x(), Sounds.MISS);
            effects.burst(miss.x(), Header.DEFAULT_HEIGHT - 4, 8, Color.RED);
        } else if (event instanceof GameEvent.Struck struck) {
            struck(struck);
        } else if (event instanceof GameEvent.Built built) {
            built(built);
        } else if (event instanceof GameEvent.Stunned stunned) {
            game.playAt(stunned.paddle().centerX(), Sounds.STUN);
            effects.burst(stunned.paddle().centerX(), stunned.paddle().y(), 14, Color.RED, Color.YELLOW);
        } else if (event instanceof GameEvent.Noise noise) {
            game.play(
                    switch (noise) {
                        case SERVED -> Sounds.SERVE;
                        case FIRED -> Sounds.LASER;
                        case SPARKED -> Sounds.SPARK;
                        case LOWERED -> Sounds.THUD;
                    });
        }
    }

    /** Changes to a level's music, and says what is new in it. */
    void introduce(String title, String hint, Level level) {
        music.playMusic(Music.of(level.stage()));
        caption.show(title, hint, level.color());
    }

    void playFinale() {
        music.stop();
        game.play(Sound.play(Music.FINALE).asMusic());
    }

    private void struck(GameEvent.Struck struck) {
        Foe foe = struck.foe();
        effects.popUp("+" + struck.points(), foe.centerX(), foe.y() + foe.height() + 16, Color.YELLOW);
        if (foe instanceof Warden) {
            game.playAt(foe.centerX(), foe.isAlive() ? Sounds.THUD : Sounds.WRECK);
            effects.shake(foe.isAlive() ? 3 : 8);
            effects.burst(foe.centerX(), foe.centerY(), foe.isAlive() ? 18 : 120, Color.GRAY, Color.ORANGE);
        } else {
            game.playAt(foe.centerX(), Sounds.POP);
            effects.burst(foe.centerX(), foe.centerY(), 14, Color.SKY, Color.PINK);
        }
    }

    /** Many bricks can appear in one step, with one sound. */
    private void built(GameEvent.Built built) {
        glint(built.cell());
        if (game.steps() != lastBuilt) {
            lastBuilt = game.steps();
            game.play(built.brick() == Brick.UNLOCKED ? Sounds.UNLOCK : Sounds.GROW);
        }
    }

    private void glint(Cell cell) {
        while (!glints.isEmpty() && glints.getFirst().until() <= game.steps()) {
            glints.removeFirst();
        }
        glints.add(new Glint(cell, game.steps() + GLINT_STEPS));
    }

    private void hit(GameEvent.Hit hit, Court court) {
        int x = Wall.centerX(hit.cell());
        int y = Wall.centerY(hit.cell());
        int now = game.steps();
        glint(hit.cell());
        if (hit.points() == 0) {
            game.play(hit.brick().isBreakable() ? Sounds.CRACK : Sounds.CLANG);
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

    private void bounced(GameEvent.Bounced bounce) {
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
            case BUMPER -> {
                game.playAt(bounce.x(), Sounds.BUMPER);
                effects.burst(bounce.x(), bounce.y(), 8, Color.MAGENTA, Color.WHITE);
            }
            case PORTAL -> {
                game.playAt(bounce.x(), Sound.play(Sounds.PORTAL).withVolume(0.5));
                effects.burst(bounce.x(), bounce.y(), 8, Color.CYAN, Color.VIOLET);
            }
            case NET -> {
                game.playAt(bounce.x(), Sounds.NET);
                for (int x = Wall.LEFT + 16; x < Wall.RIGHT; x += 32) {
                    effects.burst(x, Court.NET_TOP, 2, Color.LIME);
                }
            }
        }
    }

    private void caught(GameEvent.Caught caught) {
        Power power = caught.power();
        // A life comes with its own jingle.
        if (power != Power.LIFE) {
            game.play(power == Power.TINY ? Sounds.SHRINK : Sounds.POWER);
        }
        effects.burst(caught.paddle().centerX(), Paddle.TOP, 12, Art.color(power));
        String label = power == Power.TINY ? "DOUBLE POINTS" : power.name() + "!";
        effects.popUp(label, caught.paddle().centerX(), Paddle.TOP - 16, Art.color(power));
    }

    void wreck(Court court, boolean last) {
        if (last) {
            music.stop();
        }
        game.play(Sounds.WRECK);
        effects.flash(Color.RED);
        effects.shake(6);
        for (Paddle paddle : court.paddles()) {
            for (int x = 0; x <= paddle.width(); x += 12) {
                effects.burst(paddle.x() + x, paddle.centerY(), 14, Color.WHITE, Color.ORANGE, Color.SILVER);
            }
        }
    }

    void crumble(List<Cell> cells) {
        caption.show("OVER THE LINE", "", Color.RED);
        cells.forEach(cell -> effects.burst(Wall.centerX(cell), Wall.centerY(cell), 3, Color.GRAY, Color.RED));
    }

    void celebrate(Color color) {
        game.play(Jingles.LEVEL_CLEAR);
        effects.flash(color);
        for (int i = 1; i <= 7; i++) {
            int x = Wall.LEFT + 60 * (i * 3 % 7 + 1);
            int y = 70 + i * 37 % 60;
            game.after(10 * i, () -> effects.burst(x, y, 36, color, Color.WHITE, Color.YELLOW));
        }
    }

    void drawCaption(Canvas canvas) {
        caption.draw(canvas);
    }

    void drawGlints(Canvas canvas) {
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
