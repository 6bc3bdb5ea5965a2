package arcade.core.widgets;

import arcade.api.Event;
import arcade.api.MouseButton;
import arcade.api.MouseEvent;
import arcade.core.input.Presses;
import arcade.core.screens.Dialog;
import arcade.core.screens.View;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The chosen item of a dialog, which buttons and the mouse move, and how far its list is scrolled. */
public final class DialogCursor {
    /** Draws a dialog with one item chosen, and its list scrolled to begin at another. */
    public interface Painter {
        View draw(Dialog dialog, int chosen, int first);
    }

    private final Supplier<Dialog> content;
    private final Painter painter;
    private final Consumer<UiSound> sounds;
    private int chosen;
    private int first;
    private @Nullable View view;

    public DialogCursor(Supplier<Dialog> content, Consumer<UiSound> sounds) {
        this(content, sounds, DialogCursor::centered);
    }

    public static View centered(Dialog dialog, int chosen, int first) {
        return dialog.draw(chosen, first, true);
    }

    public DialogCursor(Supplier<Dialog> content, Consumer<UiSound> sounds, Painter painter) {
        this.painter = painter;
        this.content = content;
        this.sounds = sounds;
    }

    public int chosen() {
        return chosen;
    }

    /** Moves the cursor or has its item act. Returns false if the event asks to leave the dialog. */
    public boolean accept(Event event) {
        Dialog dialog = content.get();
        List<Dialog.Item> items = dialog.items();
        int clicked = event.pressed(MouseButton.LEFT) ? view().clicked(event) : View.NOTHING;
        if (Presses.cancels(event) || clicked == Dialog.CLOSE) {
            return false;
        } else if (items.isEmpty()) {
            return !Presses.confirms(event);
        }
        chosen = Math.min(chosen, items.size() - 1);
        int pointed = event instanceof MouseEvent mouse && mouse.wheel() == 0 ? view().targetAt(mouse) : View.NOTHING;
        if (pointed >= 0 && pointed < items.size()) {
            choose(pointed);
        }
        choose(Math.floorMod(chosen + Presses.vertical(event), items.size()));
        int pages = clicked == Dialog.EARLIER ? -1 : clicked == Dialog.LATER ? 1 : Presses.page(event);
        choose(Math.max(0, Math.min(items.size() - 1, chosen + pages * dialog.visibleItems())));
        Dialog.Item item = items.get(chosen);
        int turn = !item.adjustable() ? 0 : clicked == Dialog.LESS ? -1 : Presses.horizontal(event);
        if (turn != 0 || Presses.confirms(event) || (pointed == chosen && event.pressed(MouseButton.LEFT))) {
            sounds.accept(UiSound.CHOOSE);
            item.act().accept(turn);
        }
        return true;
    }

    private void choose(int index) {
        if (index != chosen) {
            chosen = index;
            sounds.accept(UiSound.MOVE);
        }
    }

    /** Has the next {@link #view} drawn afresh. */
    public void invalidate() {
        view = null;
    }

    public View view() {
        if (view == null) {
            Dialog dialog = content.get();
            chosen = Math.max(0, Math.min(chosen, dialog.items().size() - 1));
            first = Scrolling.first(
                    first, chosen, dialog.visibleItems(), dialog.items().size());
            view = painter.draw(dialog, chosen, first);
        }
        return view;
    }
}
