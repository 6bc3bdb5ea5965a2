package arcade.examples.platformer;

import arcade.api.Button;
import arcade.kit.Body;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.kit.animation.Animator;
import arcade.kit.formats.Aseprite;

/** The player. */
final class Fox extends Body {
    static final Aseprite SHEET = Aseprite.read(Fox.class, "art/fox.json");

    private final Game game;
    private final Animator animator = new Animator(SHEET.animation("idle"));
    private boolean facesLeft;

    Fox(Game game) {
        super(10, 14);
        this.game = game;
    }

    @Override
    protected void run() {
        int steer = game.axisX();
        accelerateX(1.8 * steer, isOnGround() ? 0.3 : 0.2);
        if (jump(5.8, game.wasPressed(Button.A), game.isHeld(Button.A))) {
            game.play("jump");
        }
        // Only from a standstill, because in some terminals DOWN is also the way to stop running.
        if (game.wasPressed(Button.DOWN) && speedX() == 0) {
            dropThrough();
        }
        moveWithGravity();

        facesLeft = steer == 0 ? facesLeft : steer < 0;
        String pose = isOnGround() ? (speedX() == 0 ? "idle" : "run") : (speedY() < 0 ? "jump" : "fall");
        animator.step(SHEET.animation(pose));
    }

    @Override
    protected void draw(Canvas canvas) {
        canvas.sprite(animator.sprite().withFlip(facesLeft, false), centerX(), y() + height());
    }
}
