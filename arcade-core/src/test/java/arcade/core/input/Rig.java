package arcade.core.input;

import arcade.api.Action;
import arcade.api.Button;
import arcade.api.ButtonEvent;
import arcade.api.Event;
import arcade.api.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Polls controls at 60 Hz on a clock of its own, and keeps what they gave. */
final class Rig {
    static final long FRAME = 16_667;

    final Controls controls = new Controls(Bindings.defaults());
    final List<Event> events = new ArrayList<>();
    final List<Command> commands = new ArrayList<>();
    final List<Boolean> rewinding = new ArrayList<>();
    private final List<Integer> eventsUpToFrame = new ArrayList<>();
    boolean reportsReleases;
    Mode mode;
    private long now;

    private Rig(boolean reportsReleases, Mode mode) {
        this.reportsReleases = reportsReleases;
        this.mode = mode;
    }

    static Rig window(Mode mode) {
        return new Rig(true, mode);
    }

    static Rig terminal(Mode mode) {
        return new Rig(false, mode);
    }

    static Mode game(int players, Button... latched) {
        return new Mode(players, Set.of(latched), false, false);
    }

    static Event down(Key key) {
        return Event.key(key, Action.PRESS);
    }

    static Event up(Key key) {
        return Event.key(key, Action.RELEASE);
    }

    Rig poll(Event... raw) {
        Input input = controls.poll(List.of(raw), reportsReleases, mode, now);
        events.addAll(input.events());
        commands.addAll(input.commands());
        rewinding.add(input.rewinding());
        eventsUpToFrame.add(events.size());
        now += FRAME;
        return this;
    }

    Rig press(Key key) {
        return poll(down(key));
    }

    Rig release(Key key) {
        return poll(up(key));
    }

    Rig idle(int millis) {
        return until(now + millis * 1000L);
    }

    private Rig until(long time) {
        while (now < time) {
            poll();
        }
        return this;
    }

    /** Sends what a terminal does for a held key, up to its last repeat. */
    Rig hold(Key key, int delayMillis, int intervalMillis, int repeats) {
        long start = now;
        press(key);
        for (int i = 0; i < repeats; i++) {
            until(start + (delayMillis + (long) i * intervalMillis) * 1000).press(key);
        }
        return this;
    }

    Rig releaseAll() {
        events.addAll(controls.releaseAll());
        return this;
    }

    /** Returns the presses and releases of buttons, as in "PRESS LEFT 1". */
    List<String> buttons() {
        return events.stream()
                .filter(event -> event instanceof ButtonEvent button && button.action() != Action.REPEAT)
                .map(Event::toString)
                .toList();
    }

    long presses(Button button) {
        return events.stream().filter(event -> event.pressed(button)).count();
    }

    boolean holds(Button button, int player) {
        return heldAfter(events.size(), button, player);
    }

    /** Returns, for each frame so far, whether a game saw player 1's button held. */
    List<Boolean> heldByFrame(Button button) {
        return eventsUpToFrame.stream()
                .map(count -> heldAfter(count, button, 1))
                .toList();
    }

    private boolean heldAfter(int count, Button button, int player) {
        return events.subList(0, count).lastIndexOf(Event.button(button, Action.PRESS, player))
                > events.subList(0, count).lastIndexOf(Event.button(button, Action.RELEASE, player));
    }
}
