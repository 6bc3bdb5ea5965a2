package arcade.core.pages;

import arcade.core.screens.Banners;
import arcade.runtime.render.Scene;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** Messages that show for a while over any screen, one after the other. Any thread may add one. */
public final class Notices {
    private static final int MAX_WAITING = 8;

    private final BlockingQueue<String> waiting = new LinkedBlockingQueue<>(MAX_WAITING);
    private String shown = "";
    private int age;

    public void add(String text) {
        if (!waiting.contains(text)) {
            var unused = waiting.offer(text);
        }
    }

    /** Lets time pass, and lays the current message over a scene. A long one stays longer, unless another waits. */
    Scene over(Scene scene, int steps) {
        age += steps;
        int time = (waiting.isEmpty() ? 150 : 30) + 2 * shown.length();
        if (shown.isEmpty() || age > time) {
            shown = Objects.requireNonNullElse(waiting.poll(), "");
            age = 0;
        }
        return shown.isEmpty() ? scene : Layers.over(scene, Banners.notice(shown, scene.width()));
    }
}
