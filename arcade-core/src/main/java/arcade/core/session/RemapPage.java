package arcade.core.session;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Event;
import arcade.api.KeyEvent;
import arcade.api.PadEvent;
import arcade.core.input.Bindings;
import arcade.core.input.Command;
import arcade.core.input.Hotkey;
import arcade.core.input.Input;
import arcade.core.input.Labels;
import arcade.core.screens.Dialog;
import arcade.runtime.step.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A list of buttons or hotkeys, each of which takes the next key or pad button that is pressed after choosing it. */
final class RemapPage extends ListPage {
    private static final int WIDTH = 56;

    /** A wait for a key ends by itself, since a player with only a stick may have no way to cancel it. */
    private static final int TIMEOUT_STEPS = 6 * Ticks.PER_SECOND;

    /** Something that can be bound: its name, what it is bound to, and how a captured event changes the bindings. */
    private record Slot(
            String name, Function<Bindings, Stream<String>> bound, BiFunction<Bindings, Event, Bindings> bind) {}

    private final String title;
    private final String device;
    private final List<Slot> slots;
    private @Nullable Slot listening;
    private int waited;

    private RemapPage(Session session, String title, String device, List<Slot> slots) {
        super(session);
        this.title = title;
        this.device = device;
        this.slots = slots;
    }

    static Page overview(Session session) {
        List<Dialog.Item> items = new ArrayList<>();
        for (int i = 1; i <= Event.MAX_PLAYERS; i++) {
            items.add(link(session, "Player " + i + " keys", "key", keys(i)));
        }
        items.add(link(session, "Pads", "pad button", padButtons()));
        items.add(link(session, "Hotkeys", "key", hotkeys()));
        items.add(Dialog.Item.action("Reset all to the defaults", "", () -> {
            session.personal().update(old -> old.withBindings(Bindings.defaults()));
            session.notices.accept("The controls are back at their defaults");
        }));
        return ListPage.of(session, () -> new Dialog("CONTROLS", Color.GREEN, 40, List.of(), items, "Esc back"));
    }

    private static Dialog.Item link(Session session, String name, String device, List<Slot> slots) {
        return Dialog.Item.action(
                name,
                "…",
                () -> session.pages.open(new RemapPage(session, name.toUpperCase(Locale.ROOT), device, slots)));
    }

    private static List<Slot> keys(int player) {
        return Stream.of(Button.values())
                .map(button -> new Slot(
                        button.name(),
                        now -> now.keys(player, button).stream().map(Labels::of),
                        (now, event) -> event instanceof KeyEvent key ? now.withKey(player, button, key.key()) : now))
                .toList();
    }

    private static List<Slot> padButtons() {
        return Stream.of(Button.values())
                .map(button -> new Slot(
                        button.name(),
                        now -> now.padButtons(button).stream().map(Labels::of),
                        (now, event) -> event instanceof PadEvent pad
                                ? now.withPadButton(button, pad.button().orElseThrow())
                                : now))
                .toList();
    }

    private static List<Slot> hotkeys() {
        return Stream.of(Command.values())
                .filter(Command::bindable)
                .map(command -> new Slot(
                        command == Command.PAUSE
                                ? "PAUSE, besides Esc"
                                : command.name().replace('_', ' '),
                        now -> now.hotkeys(command).stream().map(Hotkey::label),
                        (now, event) -> event instanceof KeyEvent key ? now.withHotkey(command, Hotkey.of(key)) : now))
                .toList();
    }

    @Override
    public void update(Input input, int steps) {
        Slot slot = listening;
        if (slot != null) {
            waited += steps;
            session.controls
                    .takeCaptured()
                    .ifPresent(event -> session.personal()
                            .update(old -> old.withBindings(slot.bind().apply(old.bindings(), event))));
            if (!session.controls.capturing() || waited > TIMEOUT_STEPS) {
                stopListening();
            }
        }
        super.update(slot == null ? input : Input.NONE, steps);
    }

    @Override
    Dialog dialog() {
        List<Dialog.Item> items = new ArrayList<>();
        for (Slot slot : slots) {
            String bound = slot.bound().apply(session.bindings()).collect(Collectors.joining("  "));
            items.add(
                    Dialog.Item.action(slot.name(), slot.equals(listening) ? "press a " + device + "…" : bound, () -> {
                        listening = slot;
                        waited = 0;
                        session.controls.startCapture();
                    }));
        }
        return new Dialog(
                title, Color.GREEN, WIDTH, List.of(), items, "Choose a line, then press its " + device + " · Esc back");
    }

    @Override
    public void closed() {
        stopListening();
    }

    private void stopListening() {
        listening = null;
        session.controls.cancelCapture();
    }
}
