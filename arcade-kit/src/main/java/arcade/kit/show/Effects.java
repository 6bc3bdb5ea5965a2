package arcade.kit.show;

import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Header;
import arcade.api.Rect;
import arcade.api.SeededRandom;
import arcade.api.Text;
import arcade.kit.Camera;
import arcade.kit.Canvas;
import arcade.kit.Shake;
import arcade.kit.World;
import arcade.kit.pool.Particles;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Feedback that is started and then forgotten: bursts, pop-ups, a shake, a flash and a banner. Call {@link #step} in
 * each step, and {@link #draw} after the playfield and before the status bar. It has random numbers of its own, so
 * adding an effect never changes how a game plays.
 */
public final class Effects {
    private static final int POP_UP_STEPS = 45;
    private static final int RISE = 24;
    private static final int POP_UP_PLACES = 12;
    private static final int FLASH_STEPS = 12;

    private final Header screen;
    private final SeededRandom random = SeededRandom.of(0);
    private final Shake shake = new Shake();
    private final Deque<PopUp> popUps = new ArrayDeque<>();
    private Particles sparks;
    private @Nullable Camera camera;
    private @Nullable Banner banner;
    private Color flashColor = Color.WHITE;
    private int flashLeft;
    private int now;

    private record PopUp(String text, int x, int y, Color color, int from, int highest) {
        int yAt(int step) {
            int left = POP_UP_STEPS - (step - from);
            return Math.max(highest, y - RISE + RISE * left * left / (POP_UP_STEPS * POP_UP_STEPS));
        }

        /** Says whether this one would ever touch one that came before it. */
        boolean meets(PopUp older) {
            if (x > older.x + older.text.length() * Text.CELL_WIDTH || older.x > x + text.length() * Text.CELL_WIDTH) {
                return false;
            }
            for (int step = from; step < older.from + POP_UP_STEPS; step++) {
                if (Math.abs(yAt(step) - older.yAt(step)) < Text.CELL_HEIGHT) {
                    return true;
                }
            }
            return false;
        }
    }

    /** Makes the effects for one run of a game. */
    public Effects(Header header) {
        screen = header;
        sparks = sparks(header.width(), header.height());
    }

    private static Particles sparks(int width, int height) {
        Particles sparks = new Particles(width, height, 8);
        sparks.setDrag(0.06);
        return sparks;
    }

    /** Ends the bursts and pop-ups. From now on they are placed in this world, and shown through its camera. */
    public void setCamera(World world, Camera camera) {
        this.camera = camera;
        sparks = sparks(world.width(), world.height());
        popUps.clear();
    }

    /** Throws sparks in all directions from a point, in the colours by turns; white if none is given. */
    public void burst(double x, double y, int count, Color... colors) {
        double reach = 1 + StrictMath.sqrt(count) / 2;
        for (int i = 0; i < count; i++) {
            Color color = colors.length == 0 ? Color.WHITE : colors[i % colors.length];
            double speed = reach * random.nextDouble(0.3, 1);
            sparks.emit(x, y, random.nextDouble(360), speed, random.nextInt(18, 36), random.nextInt(3, 6), color);
        }
    }

    /** Floats a few characters, such as {@code "+50"}, up from a point. They stay on the screen, and clear of others. */
    public void popUp(String text, double x, double y, Color color) {
        int width = text.length() * Text.CELL_WIDTH;
        Area field = camera != null
                ? camera.view()
                : Area.of(0, StatusBar.HEIGHT, screen.width(), screen.height() - StatusBar.HEIGHT);
        int bottom = field.y() + field.height();
        int left = Math.max(field.x(), Math.min(field.x() + field.width() - width, Canvas.pixel(x) - width / 2));
        int top = Math.max(field.y(), Math.min(bottom, Canvas.pixel(y)) - Text.CELL_HEIGHT);
        for (int place = 0; place < POP_UP_PLACES; place++) {
            // Its own line, then those below and above by turns.
            int lines = place % 2 == 1 ? (place + 1) / 2 : -place / 2;
            PopUp popUp = new PopUp(text, left, top + lines * Text.CELL_HEIGHT, color, now, field.y());
            if (popUp.y() <= bottom - Text.CELL_HEIGHT && isClear(popUp)) {
                popUps.add(popUp);
                return;
            }
        }
        popUps.add(new PopUp(text, left, top, color, now, field.y()));
    }

    private boolean isClear(PopUp popUp) {
        for (PopUp older : popUps) {
            if (popUp.meets(older)) {
                return false;
            }
        }
        return true;
    }

    /** Tints the screen for a fifth of a second. A small terminal leaves it out. */
    public void flash(Color color) {
        flashColor = color;
        flashLeft = FLASH_STEPS;
    }

    /** Jolts the playfield by up to this many pixels, dying down: 2 is slight and 6 strong. */
    public void shake(int pixels) {
        shake.start(pixels);
    }

    /** Shows a headline across the middle for some steps, in place of any other. The detail below it may be empty. */
    public void banner(String title, String detail, Color color, int steps) {
        banner = new Banner(title, detail, color, now, now + steps);
    }

    /** Takes the banner down at once. */
    public void hideBanner() {
        banner = null;
    }

    /** Says whether a banner is up, so that a game can hold still behind it. */
    public boolean isBannerShowing() {
        return banner != null && now < banner.until();
    }

    /** Moves everything on by one step. */
    public void step() {
        now++;
        sparks.step();
        while (!popUps.isEmpty() && now - popUps.getFirst().from() >= POP_UP_STEPS) {
            popUps.removeFirst();
        }
        flashLeft = Math.max(0, flashLeft - 1);
        shake.step();
    }

    /** Draws the effects, and shakes what the canvas already holds. */
    public void draw(Canvas canvas) {
        if (camera == null) {
            drawPlaced(canvas);
        } else {
            camera.draw(canvas, this::drawPlaced);
        }
        shake.apply(canvas);
        if (flashLeft > 0) {
            Color tint = flashColor.withAlpha(96 * flashLeft / FLASH_STEPS);
            canvas.add(Rect.of(0, 0, screen.width(), screen.height(), tint)
                    .withGlyph(Glyph.NONE)
                    .asFlash());
        }
        if (banner != null && isBannerShowing()) {
            banner.draw(canvas, screen, now);
        }
    }

    private void drawPlaced(Canvas canvas) {
        drawSparks(canvas);
        for (PopUp popUp : popUps) {
            draw(canvas, popUp);
        }
    }

    private void drawSparks(Canvas canvas) {
        for (int i = 0; i < sparks.count(); i++) {
            int size = (int) Math.ceil(sparks.size(i) * sparks.life(i));
            int x = Canvas.pixel(sparks.x(i)) - size / 2;
            int y = Canvas.pixel(sparks.y(i)) - size / 2;
            // Only the big ones get a character, or a burst would hide what the player must see.
            Glyph glyph = size < 3 ? Glyph.NONE : Glyph.of(size == 3 ? "·" : "*", sparks.color(i));
            canvas.add(Rect.of(x, y, size, size, sparks.color(i)).withGlyph(glyph));
        }
    }

    private void draw(Canvas canvas, PopUp popUp) {
        int left = POP_UP_STEPS - (now - popUp.from());
        int y = popUp.yAt(now);
        int alpha = 255 * left / 12;
        canvas.add(Text.of(popUp.text(), popUp.x() + 1, y + 1, Color.BLACK.withAlpha(alpha))
                .withGlyph(Glyph.NONE));
        canvas.add(Text.of(popUp.text(), popUp.x(), y, popUp.color().withAlpha(alpha)));
    }
}
