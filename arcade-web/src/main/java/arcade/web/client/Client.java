package arcade.web.client;

import arcade.api.Action;
import arcade.api.Area;
import arcade.api.Event;
import arcade.api.Frame;
import arcade.api.MouseButton;
import arcade.api.PadButton;
import arcade.api.Pixels;
import arcade.runtime.audio.Mixer;
import arcade.runtime.render.Frames;
import arcade.runtime.render.Scene;
import arcade.runtime.stream.TouchButton;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSExport;

/** What both uses of the page share: its input as events, and a rasteriser and a mixer for its output. */
@SuppressWarnings("this-escape") // The pads call accept only when they are polled.
public abstract class Client {
    private static final int TOUCH_PAD = 15;

    protected final Mixer mixer = new Mixer();
    private final Frames frames = new Frames();
    private final Gamepads pads = new Gamepads(this::accept);
    private List<TouchButton> buttons = List.of();
    private boolean textEntry;
    private boolean touchScreen;

    protected abstract void accept(Event event);

    /** Called before each frame of the browser, with its clock. */
    protected abstract void update(double millis);

    /** Runs one frame, and returns so many sample frames of sound. */
    @JSExport
    public final short[] frame(double millis, int soundFrames) {
        update(millis);
        short[] samples = new short[2 * soundFrames];
        if (soundFrames > 0) {
            mixer.read(samples);
        }
        return samples;
    }

    /** Takes a key by the browser's name for its position, and an {@link Action}'s name. */
    @JSExport
    public final void key(String code, String action, boolean shift, boolean control, boolean alt) {
        KeyCodes.keyOf(code)
                .ifPresent(key -> accept(Event.key(key, Action.valueOf(action)).withModifiers(shift, control, alt)));
    }

    @JSExport
    public final void text(String typed) {
        accept(Event.text(typed));
    }

    @JSExport
    public final void mouseMove(int x, int y) {
        accept(Event.mouseMove(x, y));
    }

    @JSExport
    public final void mouseButton(String button, boolean down, int x, int y) {
        accept(Event.mouseButton(MouseButton.valueOf(button), down, x, y));
    }

    @JSExport
    public final void mouseWheel(int notches, int x, int y) {
        accept(Event.mouseWheel(notches, x, y));
    }

    @JSExport
    public final void focus(boolean gained) {
        accept(Event.focus(gained));
    }

    /** Takes whether the page shows its touch buttons. */
    @JSExport
    public final void setTouchScreen(boolean shown) {
        touchScreen = shown;
        accept(shown ? Event.padConnected(TOUCH_PAD, TouchButton.PAD_IDENTITY) : Event.padDisconnected(TOUCH_PAD));
    }

    @JSExport
    public final void touch(String padButton, boolean down) {
        accept(Event.padButton(TOUCH_PAD, PadButton.valueOf(padButton), down));
    }

    /** Takes a pad's state: a bit for each button of the standard layout, and its left stick. */
    @JSExport
    public final void gamepad(int index, String id, int pressed, double x, double y) {
        if (index < TOUCH_PAD) {
            pads.connect(index, id);
            pads.update(index, pressed, x, y);
        }
    }

    @JSExport
    public final void gamepadGone(int index) {
        pads.disconnect(index);
    }

    /** Has every pad announced again when it is next used, for a cabinet that has forgotten them. */
    final void forgetPads() {
        pads.forget();
        setTouchScreen(touchScreen);
    }

    protected final void show(Scene scene, boolean typing, List<TouchButton> touchButtons) {
        Frame frame = frames.next(scene, List.of(), typing);
        if (frame.changed() && scene.width() > 0) {
            Pixels picture = frame.pixels();
            frame.damage().forEach(area -> paint(picture, area));
            Glue.present(scene.width(), scene.height());
        }
        if (typing != textEntry || !touchButtons.equals(buttons)) {
            textEntry = typing;
            buttons = touchButtons;
            List<String> texts = new ArrayList<>();
            buttons.forEach(each ->
                    texts.addAll(List.of(each.button().name(), each.sends().name(), each.label())));
            Glue.controls(typing, texts.toArray(new String[0]));
        }
    }

    private static void paint(Pixels picture, Area area) {
        int[] argb = picture.argb();
        int width = area.width();
        int[] abgr = new int[width * area.height()];
        for (int row = 0; row < area.height(); row++) {
            int from = (area.y() + row) * picture.width() + area.x();
            for (int i = 0; i < width; i++) {
                int pixel = argb[from + i];
                abgr[row * width + i] = (pixel & 0xFF00FF00) | ((pixel >> 16) & 0xFF) | ((pixel & 0xFF) << 16);
            }
        }
        Glue.paint(area.x(), area.y(), width, area.height(), abgr);
    }
}
