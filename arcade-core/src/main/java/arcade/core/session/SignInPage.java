package arcade.core.session;

import arcade.api.Color;
import arcade.core.base.Failure;
import arcade.core.base.Printable;
import arcade.core.input.Input;
import arcade.core.screens.Dialog;
import arcade.core.screens.View;
import arcade.core.settings.Settings;
import arcade.core.store.Profile;
import arcade.runtime.render.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds out who a visitor is: by their device, by a new name, or by a link code. */
final class SignInPage extends ListPage {
    private static final int WIDTH = 60;

    private final SignIn signIn;
    private final boolean first;
    private @Nullable CompletableFuture<Optional<Profile>> pending;
    private String refusal = "";
    private boolean asking;

    private SignInPage(Session session, SignIn signIn, @Nullable CompletableFuture<Optional<Profile>> pending) {
        super(session);
        this.signIn = signIn;
        this.pending = pending;
        first = pending != null;
        asking = !first;
    }

    /** Returns the first page of a visit. It shows only if the device is not known and the name is empty or taken. */
    static Page greeting(Session session, SignIn signIn, String name) {
        return new SignInPage(session, signIn, signIn.recognize(name));
    }

    /** Returns the page on which somebody who has a name already moves their device to another profile. */
    static Page relinking(Session session, SignIn signIn) {
        return new SignInPage(session, signIn, null);
    }

    @Override
    public void update(Input input, int steps) {
        if (pending != null && pending.isDone()) {
            try {
                pending.join().ifPresentOrElse(signIn.done(), () -> asking = true);
            } catch (CompletionException refused) {
                refusal = Printable.withoutPaths(Failure.explain(refused));
                asking = true;
            }
            pending = null;
        }
        super.update(pending == null && asking ? input : Input.NONE, steps);
    }

    @Override
    Dialog dialog() {
        List<Dialog.Note> notes = new ArrayList<>(Dialog.Note.wrapped(explanation(), WIDTH, 4, Color.SILVER));
        if (!refusal.isEmpty()) {
            notes.add(Dialog.Note.GAP);
            notes.addAll(Dialog.Note.wrapped(refusal, WIDTH, 2, Color.ORANGE));
        }
        List<Dialog.Item> items = new ArrayList<>();
        if (first) {
            items.add(item("Choose a name", "YOUR NAME", signIn::take));
        }
        if (signIn.canLink()) {
            items.add(item("Enter a link code", "LINK CODE", signIn::link));
        }
        items.add(Dialog.Item.action(first ? "Leave" : "Back", "", session.pages::back));
        return new Dialog(first ? "WELCOME" : "LINK", Color.YELLOW, WIDTH, notes, items, "");
    }

    private String explanation() {
        if (!first) {
            return "With a code from another device, this one plays under that name. It then no longer leads to "
                    + session.profile().name() + ".";
        } else if (!signIn.canLink()) {
            return "You play as a guest. Your scores are kept, but a name, progress and runs to continue need an SSH key, or a browser that stores data.";
        }
        return "If you have played here on another device, get a link code in its settings or from the cabinet's owner.";
    }

    private Dialog.Item item(String label, String title, Function<String, CompletableFuture<Optional<Profile>>> use) {
        return Dialog.Item.action(
                label,
                "",
                () -> session.pages.open(
                        new NamePage(session, title, "", Settings.MAX_NAME_LENGTH, text -> pending = use.apply(text))));
    }

    @Override
    void back() {
        if (!first) {
            super.back();
        }
    }

    /** The first page is left only by its item, so it has no close button. */
    @Override
    View draw(Dialog dialog, int chosen, int first) {
        return dialog.draw(chosen, first, !this.first);
    }

    @Override
    public boolean isStill() {
        return pending == null;
    }

    @Override
    public Scene scene(Supplier<Scene> beneath) {
        return asking ? super.scene(beneath) : beneath.get();
    }
}
