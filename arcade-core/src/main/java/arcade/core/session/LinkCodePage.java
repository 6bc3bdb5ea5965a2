package arcade.core.session;

import arcade.api.Color;
import arcade.core.host.Accounts;
import arcade.core.screens.Dialog;
import arcade.core.store.Profile;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Shows a new code with which one more device can reach a profile. */
final class LinkCodePage extends ListPage {
    private static final int WIDTH = 56;

    private final Profile profile;
    private final CompletableFuture<String> code;

    LinkCodePage(Session session, Profile profile) {
        super(session);
        this.profile = profile;
        code = session.host.accounts().newLinkCode(profile).exceptionally(failure -> "No code could be stored");
    }

    @Override
    Dialog dialog() {
        String text = "On the other device, choose \"Enter a link code\". It then plays as " + profile.name()
                + ". The code works once, for " + Accounts.LINK_TIME.toMinutes() + " minutes.";
        List<Dialog.Note> notes =
                new ArrayList<>(List.of(new Dialog.Note(code.getNow("…"), Color.YELLOW), Dialog.Note.GAP));
        notes.addAll(Dialog.Note.wrapped(text, WIDTH, 4, Color.SILVER));
        return new Dialog(
                "LINK CODE", Color.GREEN, WIDTH, notes, List.of(Dialog.Item.action("Done", "", this::back)), "");
    }
}
