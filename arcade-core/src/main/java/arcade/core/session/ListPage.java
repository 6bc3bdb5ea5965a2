package arcade.core.session;

import arcade.api.Event;
import arcade.core.input.Command;
import arcade.core.input.Input;
import arcade.core.screens.Dialog;
import arcade.core.screens.View;
import arcade.core.widgets.DialogCursor;
import arcade.core.widgets.UiSound;
import arcade.runtime.render.Scene;
import java.util.function.Supplier;

/** A dialog with a list to choose from, by buttons or by mouse. */
public abstract class ListPage implements Page {
    final Session session;
    private final DialogCursor cursor;

    ListPage(Session session) {
        this.session = session;
        cursor = new DialogCursor(() -> session.prompts().adapt(dialog()), session.audio::play, this::draw);
    }

    /** Returns a page that only needs to say what it shows. */
    public static Page of(Session session, Supplier<Dialog> content) {
        return new ListPage(session) {
            @Override
            Dialog dialog() {
                return content.get();
            }
        };
    }

    abstract Dialog dialog();

    View draw(Dialog dialog, int chosen, int first) {
        return DialogCursor.centered(dialog, chosen, first);
    }

    /** Called for Esc, B and the right mouse button. */
    void back() {
        session.pages.back();
    }

    final int chosen() {
        return cursor.chosen();
    }

    @Override
    public void update(Input input, int steps) {
        for (Event event : input.events()) {
            if (session.pages.isTop(this) && !cursor.accept(event)) {
                handle(Command.PAUSE);
            }
        }
        cursor.invalidate();
    }

    @Override
    public boolean handle(Command command) {
        if (command == Command.PAUSE) {
            session.audio.play(UiSound.BACK);
            back();
        }
        return command == Command.PAUSE;
    }

    @Override
    public boolean isStill() {
        return !isSounding();
    }

    @Override
    public void covered() {
        cursor.invalidate();
    }

    /** Of dialogs that lie on each other, only the top one shows. */
    @Override
    public Scene scene(Supplier<Scene> beneath) {
        return session.pages.isTop(this) ? session.layers.screenOver(beneath.get(), cursor.view()) : beneath.get();
    }
}
