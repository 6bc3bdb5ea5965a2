package arcade.core.session;

import arcade.api.Color;
import arcade.core.screens.Dialog;
import java.util.List;

/** Asks before something is done. The cursor starts on No. */
final class ConfirmPage extends ListPage {
    private static final int WIDTH = 48;

    private final String title;
    private final String text;
    private final String yes;
    private final Runnable action;

    ConfirmPage(Session session, String title, String text, String yes, Runnable action) {
        super(session);
        this.title = title;
        this.text = text;
        this.yes = yes;
        this.action = action;
    }

    @Override
    Dialog dialog() {
        List<Dialog.Item> items =
                List.of(Dialog.Item.action("No", "Esc", this::back), Dialog.Item.action(yes, "", this::confirm));
        return new Dialog(title, Color.ORANGE, WIDTH, Dialog.Note.wrapped(text, WIDTH, 4, Color.WHITE), items, "");
    }

    private void confirm() {
        session.pages.back();
        action.run();
    }
}
