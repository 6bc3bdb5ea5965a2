package arcade.e2e;

import arcade.api.Action;
import arcade.api.Align;
import arcade.api.Drawable;
import arcade.api.Event;
import arcade.api.Group;
import arcade.api.Key;
import arcade.api.MouseButton;
import arcade.api.PadButton;
import arcade.api.Text;
import arcade.core.catalog.Catalog;
import arcade.core.home.Home;
import arcade.core.home.Memory;
import arcade.core.pages.Cabinet;
import arcade.core.pages.DisplayChoice;
import arcade.core.pages.Notices;
import arcade.core.pages.Options;
import arcade.core.pages.Output;
import arcade.core.pages.Parts;
import arcade.core.settings.SettingsFile;
import arcade.runtime.audio.Mixer;
import arcade.runtime.render.Scene;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A player at a cabinet that runs inside the test, with real game processes and a real database. It takes the display's
 * place, so it reads every frame and need not wait for the clock.
 */
final class Seat implements AutoCloseable {
    final Parts parts;
    final Cabinet cabinet;
    private Output shown;
    private long micros;

    Seat(Arcade user) {
        this(user, Options.NONE);
    }

    Seat(Arcade user, Options options) {
        Home home = Home.under(user.home);
        Catalog catalog = Catalog.of(List.of(user.lib(), Arcade.STAGED.resolve("lib")), user.launcher(512));
        DisplayChoice displays = new DisplayChoice(catalog.complete().display("sdl"));
        parts = new Parts(
                home,
                catalog,
                SettingsFile.open(home.settingsFile()),
                new Memory(home),
                new Mixer(),
                new Notices(),
                displays);
        cabinet = new Cabinet(parts, options);
        cabinet.toMenu();
        cabinet.frameShown();
        frame(1);
    }

    /** Starts a run, and does not wait for it. */
    Seat load(String id) {
        cabinet.play(parts.catalog().listing().game(id));
        return this;
    }

    /** Starts a run and waits for its first picture. */
    Seat play(String id) {
        load(id);
        Await.until(
                "a picture of " + id,
                () -> frame(1).screen(),
                text -> !text.isEmpty() && !text.contains("BEST SCORES"),
                Duration.ofMillis(2));
        return this;
    }

    Seat frame(int steps, Event... events) {
        micros += steps * 16_667L;
        shown = cabinet.frame(List.of(events), true, steps, micros);
        return this;
    }

    /** Lets about this many steps pass. A game that is slow to answer gets fewer. */
    Seat pass(int steps) {
        for (int i = 0; i < steps; i += 5) {
            frame(5);
        }
        return this;
    }

    Seat down(Key key) {
        return frame(1, Event.key(key, Action.PRESS));
    }

    Seat up(Key key) {
        return frame(1, Event.key(key, Action.RELEASE));
    }

    Seat tap(Key... keys) {
        for (Key key : keys) {
            down(key).up(key);
        }
        return this;
    }

    Seat tap(PadButton... buttons) {
        for (PadButton button : buttons) {
            frame(1, Event.padButton(0, button, true)).frame(1, Event.padButton(0, button, false));
        }
        return this;
    }

    /** Moves down a dialog's list to the item that begins with this, and chooses it. */
    Seat choose(String label) {
        return pick("► +" + Pattern.quote(label), Key.DOWN);
    }

    /** Moves along the menu's actions to this one, and chooses it. */
    Seat act(String label) {
        return pick("►" + label, Key.RIGHT);
    }

    private Seat pick(String regex, Key onward) {
        Predicate<String> chosen = Pattern.compile(regex).asPredicate();
        Await.until(
                regex,
                () -> chosen.test(frame(1).screen()) ? screen() : tap(onward).screen(),
                chosen,
                Duration.ofMillis(1));
        return tap(Key.ENTER);
    }

    /** Clicks where the topmost text that reads so is anchored. */
    Seat click(String label) {
        Text text = texts().filter(each -> each.text().replace("►", "").strip().equals(label))
                .reduce((under, over) -> over)
                .orElseThrow();
        int x = text.x() + (text.align() == Align.RIGHT ? -2 : 2);
        int y = text.y() + 2;
        return frame(1, Event.mouseMove(x, y), Event.mouseButton(MouseButton.LEFT, true, x, y))
                .frame(1, Event.mouseButton(MouseButton.LEFT, false, x, y));
    }

    /** Lets time pass, five steps a frame, until the screen shows a pattern. */
    MatchResult runUntil(String regex) {
        return Await.match(regex, () -> frame(5).screen(), Duration.ZERO);
    }

    /** Waits for the screen to show a pattern, with time passing no faster than it really does. */
    MatchResult await(String regex) {
        return Await.match(regex, () -> frame(1).screen(), Duration.ofMillis(16));
    }

    Scene scene() {
        return shown.scene();
    }

    /** Returns every text on the screen, one a line. */
    String screen() {
        return texts().map(Text::text).collect(Collectors.joining("\n"));
    }

    private Stream<Text> texts() {
        return scene().drawables().stream().flatMap(Seat::texts);
    }

    private static Stream<Text> texts(Drawable drawable) {
        if (drawable instanceof Group group) {
            return group.children().stream().flatMap(Seat::texts);
        }
        return drawable instanceof Text text ? Stream.of(text) : Stream.empty();
    }

    /** Says whether the next tenth of a second, after any fade, has sound in it. */
    boolean hearsSomething() {
        short[] samples = new short[9600];
        parts.mixer().read(samples);
        parts.mixer().read(samples);
        return IntStream.range(0, samples.length).anyMatch(i -> Math.abs(samples[i]) > 50);
    }

    @Override
    public void close() {
        cabinet.close();
        parts.settings().close();
        parts.memory().close();
    }
}
