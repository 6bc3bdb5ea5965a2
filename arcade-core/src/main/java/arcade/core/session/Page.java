package arcade.core.session;

import arcade.core.input.Command;
import arcade.core.input.Input;
import arcade.core.input.Mode;
import arcade.core.run.RunView;
import arcade.runtime.render.Scene;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One screen's behaviour. Pages are kept on a {@link PageStack}, and only the top one gets input. */
public interface Page {
    /** Handles a frame's events, and lets this many steps of time pass. */
    void update(Input input, int steps);

    /** Returns what to show, given what the page beneath shows. */
    Scene scene(Supplier<Scene> beneath);

    default Mode mode() {
        return Mode.menu(false);
    }

    /** Called instead of {@link #update} while another page is on top. */
    default void covered() {}

    /** Returns whether it dealt with a command. If not, the page beneath is asked. */
    boolean handle(Command command);

    /** Called on every page when the display is about to change, or has failed. */
    default void displayChanging() {}

    /** Returns the game that this page and those over it show: its sound is played, and a screenshot is of it. */
    default @Nullable RunView game() {
        return null;
    }

    /** Says whether, with this page on top, that sound goes on rather than being frozen. */
    default boolean isSounding() {
        return false;
    }

    /** Returns the speed of that sound, as a percentage. */
    default int speed() {
        return 100;
    }

    /** Says whether it is showing something that needs no player, so that the cabinet does not count as idle. */
    default boolean isPlayingByItself() {
        return false;
    }

    /** Says whether it only waits for the player, so that a few frames a second are enough. */
    default boolean isStill() {
        return false;
    }

    /** Called once, when the page leaves the stack for any reason. The session then closes the page's activity. */
    default void closed() {}
}
