package arcade.examples.swarm;

import static arcade.api.Header.DEFAULT_HEIGHT;
import static arcade.api.Header.DEFAULT_WIDTH;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Header;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.kit.pool.Particles;

/** Discs appear in random batches and fly straight on until they are well off the screen. Hold A for thousands. */
public final class Swarm extends Game {
    static final int PAD = 50;

    final Particles discs = new Particles(DEFAULT_WIDTH, DEFAULT_HEIGHT, PAD);

    @Override
    public Header getHeader() {
        return Header.game(MAGIC, "swarm", "Swarm").withControl("More", Button.A);
    }

    @Override
    protected void step() {
        int batch = isHeld(Button.A) ? 100 : random().nextBoolean() ? random().nextInt(1, 12) : 0;
        for (int i = 0; i < batch; i++) {
            discs.emit(
                    random().nextInt(DEFAULT_WIDTH),
                    random().nextInt(DEFAULT_HEIGHT),
                    random().nextDouble(360),
                    random().nextDouble(1, 5),
                    Particles.FOREVER,
                    random().nextInt(10, 21),
                    Color.rgb(random().nextInt(1 << 24)));
        }
        discs.step();
    }

    @Override
    protected void draw(Canvas canvas) {
        for (int i = 0; i < discs.count(); i++) {
            double radius = discs.size(i) / 2.0;
            canvas.circle(discs.x(i) - radius, discs.y(i) - radius, discs.size(i), discs.color(i));
        }
        canvas.rect(0, 0, 104, 16, Color.BLACK);
        canvas.text(discs.count() + " discs", 8, 0, Color.WHITE);
    }
}
