package arcade.core.session;

import arcade.core.base.Printable;
import arcade.core.screens.Banners;
import arcade.core.widgets.Layers;
import arcade.runtime.render.Scene;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Messages that show for a while over any screen, one after the other. Any thread may add one. */
public final class Notices implements Consumer<String> {
    private static final int MAX_WAITING = 8;

    private final BlockingQueue<String> waiting = new LinkedBlockingQueue<>(MAX_WAITING);
    private final boolean showsPaths;
    private volatile @Nullable Consumer<String> redirected;
    private String shown = "";
    private int age;

    /** {@code showsPaths} is whether they may name this machine's files. */
    Notices(boolean showsPaths) {
        this.showsPaths = showsPaths;
    }

    /** Returns a message as this person may see it. */
    String allowed(String text) {
        return showsPaths ? text : Printable.withoutPaths(text);
    }

    @Override
    public void accept(String text) {
        Consumer<String> other = redirected;
        if (other != null) {
            other.accept(text);
        } else if (!waiting.contains(text)) {
            var unused = waiting.offer(text);
        }
    }

    /** Sends later messages elsewhere, when there is no screen any more. */
    public void redirect(Consumer<String> other) {
        redirected = other;
    }

    /** Lets time pass. A long message stays longer, unless another waits. */
    void pass(int steps) {
        age += steps;
        int time = (waiting.isEmpty() ? 150 : 30) + 2 * shown.length();
        if (shown.isEmpty() || age > time) {
            shown = Objects.requireNonNullElse(waiting.poll(), "");
            shown = shown.isEmpty() ? shown : allowed(shown);
            age = 0;
        }
    }

    Scene over(Scene scene) {
        return shown.isEmpty() ? scene : Layers.over(scene, Banners.notice(shown, scene.width()));
    }
}
