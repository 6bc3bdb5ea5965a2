package arcade.core.input;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Action;
import arcade.api.Button;
import arcade.api.ButtonEvent;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.KeyEvent;
import arcade.api.MouseButton;
import arcade.api.MouseEvent;
import arcade.api.PadButton;
import arcade.api.TextEvent;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What holds for any input at all, including events that no sane display sends. */
class InvariantsTest {
    private static final Key[] KEYS = {
        Key.LEFT,
        Key.RIGHT,
        Key.DOWN,
        Key.A,
        Key.D,
        Key.SPACE,
        Key.Z,
        Key.ENTER,
        Key.BACKSPACE,
        Key.LEFT_SHIFT,
        Key.M,
        Key.ESCAPE,
        Key.F2
    };
    private static final Mode[] MODES = {
        Rig.game(1),
        Rig.game(2, Button.LEFT, Button.RIGHT),
        Rig.game(1, Button.LEFT, Button.RIGHT, Button.UP, Button.DOWN),
        new Mode(3, Set.of(Button.LEFT), true, false),
        Mode.menu(false),
        Mode.menu(true)
    };

    @Test
    void everyPressHasOneReleaseAndNothingOfTheCabinetsReachesAGame() {
        for (int seed = 0; seed < 200; seed++) {
            Rig rig = play(seed).releaseAll();
            assertThat(stillHeld(rig.events, seed)).as("seed %d", seed).isEmpty();
            assertThat(rig.events).as("seed %d", seed).hasSizeGreaterThan(20);
        }
    }

    @Test
    void withoutLatchesATerminalsKeysComeUpByThemselves() {
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            Rig rig = Rig.terminal(MODES[1]);
            for (int i = 0; i < 30; i++) {
                rig.hold(pick(random, KEYS), random.nextInt(700), random.nextInt(120), random.nextInt(5));
            }
            rig.mode = Rig.game(2);
            assertThat(stillHeld(rig.idle(1300).events, seed))
                    .as("seed %d", seed)
                    .isEmpty();
            assertThat(rig.rewinding).endsWith(false);
        }
    }

    private static Rig play(int seed) {
        Random random = new Random(seed);
        Rig rig = seed % 2 == 0 ? Rig.window(MODES[0]) : Rig.terminal(MODES[1]);
        for (int frame = 0; frame < 400; frame++) {
            switch (random.nextInt(100)) {
                case 0 -> rig.releaseAll();
                case 1 -> rig.controls.displayChanged(List.of());
                case 2 -> rig.reportsReleases = !rig.reportsReleases;
                case 3 -> rig.controls.startCapture();
                case 4, 5 -> rig.mode = pick(random, MODES);
                case 6 ->
                    rig.controls.setBindings(Bindings.defaults()
                            .withKey(1 + random.nextInt(4), pick(random, Button.values()), KEYS[random.nextInt(12)]));
                case 7, 8 -> rig.idle(random.nextInt(800));
                case 9, 10 -> rig.hold(pick(random, KEYS), 300, 30, random.nextInt(8));
                default -> pollAnything(rig, random);
            }
        }
        return rig;
    }

    private static void pollAnything(Rig rig, Random random) {
        List<Event> raw = new ArrayList<>();
        while (random.nextBoolean()) {
            raw.add(anyEvent(random));
        }
        int before = rig.events.size();
        List<Event> given = rig.poll(raw.toArray(Event[]::new)).events.subList(before, rig.events.size());
        for (Event event : given) {
            assertThat(event instanceof TextEvent && !rig.mode.textEntry()).isFalse();
            if (event instanceof ButtonEvent button && button.action() == Action.PRESS) {
                assertThat(button.player()).isLessThanOrEqualTo(rig.mode.players());
            }
        }
    }

    private static Event anyEvent(Random random) {
        int pad = random.nextInt(6);
        return switch (random.nextInt(30)) {
            case 0 -> Event.focus(random.nextBoolean());
            case 1 -> Event.padConnected(pad, "model " + random.nextInt(3));
            case 2 -> Event.padDisconnected(pad);
            case 3, 4, 5, 6, 7 -> Event.padButton(pad, pick(random, PadButton.values()), random.nextBoolean());
            case 8, 9 -> Event.mouseButton(pick(random, MouseButton.values()), random.nextBoolean(), pad, pad);
            case 10, 11 -> Event.mouseMove(pad, pad);
            case 12 -> Event.text("x");
            default -> Event.key(pick(random, KEYS), pick(random, Action.values()));
        };
    }

    /** Checks that presses, repeats and releases come in order, and returns what is held at the end. */
    private static Set<Object> stillHeld(List<Event> events, int seed) {
        Set<Object> held = new HashSet<>();
        for (Event event : events) {
            boolean valid;
            if (event instanceof ButtonEvent button) {
                valid = follows(held, List.of(button.button(), button.player()), button.action());
            } else if (event instanceof KeyEvent key) {
                valid = follows(held, key.key(), key.action()) && key.key() != Key.ESCAPE && key.key() != Key.F2;
            } else if (event instanceof MouseEvent mouse) {
                Action action = mouse.kind() == MouseEvent.Kind.PRESS ? Action.PRESS : Action.RELEASE;
                valid = mouse.button().isEmpty() || follows(held, mouse.button(), action);
            } else {
                valid = event instanceof TextEvent;
            }
            assertThat(valid).as("%s with seed %d", event, seed).isTrue();
        }
        return held;
    }

    private static boolean follows(Set<Object> held, Object what, Action action) {
        return switch (action) {
            case PRESS -> held.add(what);
            case REPEAT -> held.contains(what);
            case RELEASE -> held.remove(what);
        };
    }

    private static <T> T pick(Random random, T[] items) {
        return items[random.nextInt(items.length)];
    }
}
