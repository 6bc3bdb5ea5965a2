package arcade.core.session;

import arcade.api.Color;
import arcade.core.input.Input;
import arcade.core.screens.Dialog;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The wait for a browser to open a display's address. */
final class AddressPage extends ListPage {
    private static final int WIDTH = 72;

    private final URI address;
    private final CompletableFuture<?> wait;

    AddressPage(Session session, URI address, CompletableFuture<?> wait) {
        super(session);
        this.address = address;
        this.wait = wait;
    }

    @Override
    public void update(Input input, int steps) {
        if (wait.isDone()) {
            back();
        } else {
            super.update(input, steps);
        }
    }

    @Override
    Dialog dialog() {
        List<Dialog.Note> notes = new ArrayList<>();
        notes.add(new Dialog.Note("Open this address, and the cabinet moves there:", Color.WHITE));
        notes.add(Dialog.Note.GAP);
        notes.addAll(Dialog.Note.wrapped(address.toString(), WIDTH, 5, Color.YELLOW));
        return new Dialog(
                address.getScheme().startsWith("http") ? "WAITING FOR A BROWSER" : "WAITING FOR A CONNECTION",
                Color.SKY,
                WIDTH,
                notes,
                List.of(Dialog.Item.action("Stay here", "Esc", this::back)),
                "");
    }

    @Override
    public void closed() {
        wait.cancel(false);
    }
}
