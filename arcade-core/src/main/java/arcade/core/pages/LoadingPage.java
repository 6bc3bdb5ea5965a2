package arcade.core.pages;

import arcade.api.Color;
import arcade.api.Event;
import arcade.core.home.Failure;
import arcade.core.input.Command;
import arcade.core.input.Input;
import arcade.core.input.Presses;
import arcade.core.screens.Banners;
import arcade.core.screens.Dialog;
import arcade.core.screens.Words;
import arcade.runtime.render.Scene;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** A wait that can be cancelled. A short one shows only what was there before. */
abstract class LoadingPage extends ModalPage {
    /** How long one frame may spend on the work. */
    static final long WORK_NANOS = 10_000_000;

    private static final int QUIET_STEPS = 20;
    private static final int WIDTH = 44;

    private final String title;
    private final Scene before;
    private int age;
    private boolean unattended;

    LoadingPage(Cabinet cabinet, String title, Scene before) {
        super(cabinet);
        this.title = title;
        this.before = before;
    }

    /**
     * Does a frame's worth of the work, and moves to another page when it is done.
     *
     * @throws Failure or a {@link CompletionException} with one, to end the wait with that notice
     */
    abstract void work();

    /** Returns how much is done, from 0 to 1, or less than 0 if that is not known. */
    double fraction() {
        return -1;
    }

    @Override
    void leave() {
        cabinet.toMenu();
    }

    @Override
    public final void update(Input input, int steps) {
        age += steps;
        for (Event event : input.events()) {
            if (Presses.cancels(event)) {
                leave();
                return;
            }
        }
        try {
            work();
        } catch (Failure | CompletionException e) {
            cabinet.notices.add(Failure.explain(e));
            leave();
        }
    }

    @Override
    public final boolean handle(Command command) {
        unattended |= command == Command.ATTENTION_LOST;
        return super.handle(command);
    }

    @Override
    public final void displayChanging() {
        unattended = true;
    }

    /** Says whether the player may have looked away during the wait. */
    final boolean wasUnattended() {
        return unattended;
    }

    @Override
    public final Scene scene(Supplier<Scene> beneath) {
        if (age < QUIET_STEPS) {
            return before;
        }
        String progress =
                fraction() < 0 ? Words.pad("● ".repeat(1 + age / 10 % 5), 10) : Banners.bar(fraction(), WIDTH - 8);
        List<Dialog.Note> notes = List.of(new Dialog.Note(progress, Color.CYAN));
        return cabinet.layers.screenOver(
                before, new Dialog(title, Color.CYAN, WIDTH, notes, List.of(), "Esc cancels").draw(0, 0));
    }
}
