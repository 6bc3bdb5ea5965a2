package arcade.core.session;

import arcade.api.Event;
import arcade.api.MouseButton;
import arcade.api.MouseEvent;
import arcade.core.input.Command;
import arcade.core.input.Input;
import arcade.core.input.Presses;
import arcade.core.screens.Dialog;
import arcade.core.screens.View;
import arcade.runtime.render.Scene;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A dialog with a list to choose from, by buttons or by mouse. */
public abstract class ListPage implements Page {
    final Session session;
    private int chosen;
    private int first;

    private @Nullable View view;

    ListPage(Session session) {
        this.session = session;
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

    /** Called for Esc, B and the right mouse button. */
    void back() {
        session.pages.back();
    }

    final int chosen() {
        return chosen;
    }

    @Override
    public void update(Input input, int steps) {

        for (Event event : input.events()) {
            if (session.pages.isTop(this)) {
                accept(event, dialog());
            }
        }
        view = null;
    }

    private void accept(Event event, Dialog dialog) {
        List<Dialog.Item> items = dialog.items();
        if (Presses.cancels(event) || (items.isEmpty() && Presses.confirms(event))) {
            handle(Command.PAUSE);
            return;
        } else if (items.isEmpty()) {
            return;
        }
        chosen = Math.min(chosen, items.size() - 1);
        int pointed = event instanceof MouseEvent mouse && mouse.wheel() == 0 ? view().targetAt(mouse) : View.NOTHING;
        if (pointed >= 0 && pointed < items.size()) {
            choose(pointed);
        }
        choose(Math.floorMod(chosen + Presses.vertical(event), items.size()));
        choose(Math.max(0, Math.min(items.size() - 1, chosen + Presses.page(event) * dialog.visibleItems())));
        Dialog.Item item = items.get(chosen);
        int turn = item.adjustable() ? Presses.horizontal(event) : 0;
        if (turn != 0 || Presses.confirms(event) || (pointed == chosen && event.pressed(MouseButton.LEFT))) {
            session.audio.play(UiSound.CHOOSE);
            item.act().accept(turn);
        }
    }

    private void choose(int index) {
        if (index != chosen) {
            chosen = index;
            session.audio.play(UiSound.MOVE);
        }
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
        view = null;
    }

    private View view() {
        if (view == null) {
            Dialog dialog = dialog();
            int visible = dialog.visibleItems();
            chosen = Math.max(0, Math.min(chosen, dialog.items().size() - 1));
            first = Math.max(Math.min(first, chosen), chosen - visible + 1);
            first = Math.max(0, Math.min(first, dialog.items().size() - visible));
            view = dialog.draw(chosen, first);
        }
        return view;
    }

    /** Of dialogs that lie on each other, only the top one shows. */
    @Override
    public Scene scene(Supplier<Scene> beneath) {
        return session.pages.isTop(this) ? session.layers.screenOver(beneath.get(), view()) : beneath.get();
    }
}
