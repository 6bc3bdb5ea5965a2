package arcade.core.author.dev;

import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Event;
import arcade.api.Group;
import arcade.api.Header;
import arcade.api.Key;
import arcade.api.KeyEvent;
import arcade.core.base.Printable;
import arcade.core.host.Captures;
import arcade.core.input.Command;
import arcade.core.input.Input;
import arcade.core.input.Mode;
import arcade.core.input.Presses;
import arcade.core.run.RunView;
import arcade.core.screens.Banners;
import arcade.core.screens.DevScreen;
import arcade.core.screens.Dialog;
import arcade.core.screens.Words;
import arcade.core.session.HotkeyItems;
import arcade.core.session.ListPage;
import arcade.core.session.Page;
import arcade.core.session.Scrub;
import arcade.core.session.Session;
import arcade.core.widgets.Layers;
import arcade.runtime.assets.Assets;
import arcade.runtime.render.Scene;
import arcade.runtime.step.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A game being played while it is written. */
public final class DevPage implements Page {
    private static final Scene BLANK = new Scene(Header.DEFAULT_WIDTH, Header.DEFAULT_HEIGHT, List.of(), new Assets());
    private static final Key FIGURES = Key.F4;
    private static final Key FREEZE = Key.F6;
    private static final Key STEP = Key.F7;
    private static final int MESSAGE_STEPS = 3 * Ticks.PER_SECOND;
    /** A replay that takes longer than this shows its progress. */
    private static final int LONG_REPLAY_STEPS = 20;

    private enum Pace {
        RUNNING,
        /** Standing still until the next button. */
        WAITING,
        /** Standing still, with the buttons kept for the next single step. */
        FROZEN
    }

    private final Session session;
    private final DevRun run;
    private final Consumer<String> terminal;
    private final Scrub scrub = new Scrub();
    private Pace pace = Pace.RUNNING;
    private boolean showsFigures;
    private DevRun.@Nullable Trouble printedTrouble;
    private long stepsBack;
    private int replayingSteps;
    private String message = "Save to reload · F4 figures · F6 freeze · F7 step · Esc menu";
    private int messageAge;

    /** Takes the terminal, on which errors and warnings are also printed while the game is in a window. */
    public DevPage(Session session, DevRun run, Consumer<String> terminal) {
        this.session = session;
        this.terminal = terminal;
        this.run = session.activities.add(this, run);
    }

    @Override
    public void update(Input input, int steps) {
        replayingSteps = run.isReplaying() ? replayingSteps + steps : 0;
        work();
        messageAge += run.view() == null ? 0 : steps;
        List<Event> events = new ArrayList<>();
        for (Event event : input.events()) {
            if (!(event instanceof KeyEvent key && isTool(key))) {
                events.add(event);
            }
        }
        stepsBack -= scrub.pass(input.rewinding() ? -1 : 0, steps);
        if (input.rewinding()) {
            waitForButton();
        } else if (pace == Pace.WAITING && Presses.any(events)) {
            pace = Pace.RUNNING;
        }
        if (pace == Pace.WAITING || (run.hasStopped() && !run.isReplaying())) {
            run.queue().releaseAll();
        } else {
            events.forEach(run.queue()::add);
        }
        run.step(pace == Pace.RUNNING ? steps : 0);
    }

    /** Acts on a key that is the author's and not the game's, and says whether it is one. */
    private boolean isTool(KeyEvent key) {
        if (key.pressed(FIGURES)) {
            showsFigures = !showsFigures;
        } else if (key.pressed(FREEZE)) {
            pace = pace == Pace.FROZEN ? Pace.RUNNING : Pace.FROZEN;
        } else if (key.pressed(STEP) || key.repeated(STEP)) {
            stepOnce(key.shift() ? -1 : 1);
        }
        return key.key() == FIGURES || key.key() == FREEZE || key.key() == STEP;
    }

    private void stepOnce(int direction) {
        pace = Pace.FROZEN;
        if (direction < 0) {
            stepsBack++;
        } else {
            run.stepOn();
        }
    }

    private void work() {
        if (stepsBack > 0 && run.stepBack(stepsBack)) {
            stepsBack = 0;
        }
        run.takeProblems().forEach(session.notices.andThen(this::print));
        run.takeReloadNanos().ifPresent(nanos -> {
            message = String.format(Locale.ROOT, "Reloaded in %.2f s", (double) nanos / 1e9);
            messageAge = MESSAGE_STEPS / 2;
            print(message);
        });
        DevRun.Trouble trouble = run.trouble().orElse(null);
        if (trouble != null && !trouble.equals(printedTrouble)) {
            print(trouble.title());
            trouble.lines().forEach(this::print);
        }
        printedTrouble = trouble;
    }

    private void print(String line) {
        if (session.displays.current().header().isWindow()) {
            terminal.accept(Printable.line(line));
        }
    }

    @Override
    public void covered() {
        run.queue().releaseAll();
        work();
    }

    @Override
    public boolean handle(Command command) {
        RunView game = run.view();
        switch (command) {
            case PAUSE -> session.pages.open(ListPage.of(session, this::menu));
            // The author has turned to the editor, and wants the game in view.
            case ATTENTION_LOST -> waitForButton();
            case RESTART -> {
                session.pages.backTo(this);
                run.restart();
                pace = pace == Pace.FROZEN ? pace : Pace.RUNNING;
            }
            case GIF -> {
                if (game != null) {
                    session.captures.gif(
                            game, run.momentsSince(game.status().steps() - Captures.GIF_STEPS), run::replay);
                }
            }
            default -> {}
        }
        return true;
    }

    private Dialog menu() {
        List<Dialog.Item> items = new ArrayList<>();
        items.add(item("Resume", "Esc", () -> pace = Pace.RUNNING));
        items.addAll(HotkeyItems.of(session, "Restart", Command.RESTART));
        items.add(item("Clear storage and restart", "", () -> {
            run.clearStorage();
            pace = Pace.RUNNING;
        }));
        items.add(item("Freeze", "F6", () -> pace = Pace.FROZEN));
        items.add(item("One step on", "F7", () -> stepOnce(1)));
        items.add(item("One step back", "Shift-F7", () -> stepOnce(-1)));
        items.add(
                item(showsFigures ? "Hide the figures" : "Show the figures", "F4", () -> showsFigures = !showsFigures));
        items.addAll(HotkeyItems.tools(session));
        items.addAll(HotkeyItems.settings(session));
        items.add(Dialog.Item.action("Quit", "", session::close));
        return new Dialog("PAUSED", Color.CYAN, 40, List.of(), items, "arcade dev");
    }

    private Dialog.Item item(String label, String key, Runnable action) {
        return Dialog.Item.action(label, key, () -> {
            session.pages.backTo(this);
            action.run();
        });
    }

    private String key(Command command) {
        return session.bindings().label(command);
    }

    @Override
    public void displayChanging() {
        waitForButton();
    }

    private void waitForButton() {
        pace = pace == Pace.FROZEN ? pace : Pace.WAITING;
    }

    @Override
    public Mode mode() {
        RunView game = run.view();
        return game == null ? Mode.menu(false) : Mode.game(game.game().header(), game.choice(), game.textEntry());
    }

    @Override
    public @Nullable RunView game() {
        return run.isReplaying() ? null : run.view();
    }

    @Override
    public boolean isSounding() {
        return pace == Pace.RUNNING && !run.hasStopped();
    }

    @Override
    public Scene scene(Supplier<Scene> beneath) {
        RunView game = run.view();
        Scene picture = game == null ? BLANK : game.scene();
        DevRun.Trouble trouble = run.trouble().orElse(null);
        if (!session.pages.isTop(this)) {
            return picture;
        } else if (trouble != null) {
            return session.layers.screenOver(
                    picture, DevScreen.errors(trouble.title(), trouble.lines(), "Save to try again"));
        }
        List<String> printed = showsFigures ? run.printed() : List.of();
        return Layers.over(picture, DevScreen.overlay(printed, status(), picture.width(), picture.height()));
    }

    private List<String> status() {
        RunView game = run.view();
        if (game == null) {
            return List.of("Compiling…");
        }
        List<String> lines = new ArrayList<>();
        if (messageAge < MESSAGE_STEPS) {
            lines.add(message);
        }
        long steps = game.status().steps();
        if (showsFigures) {
            lines.add(String.format(
                    Locale.ROOT,
                    "step %.2f ms, worst %.2f · %d drawables · frame %d · seed %d",
                    run.stepMillis().getAverage(),
                    Math.max(0, run.stepMillis().getMax()),
                    count(game.scene().drawables()),
                    steps,
                    run.seed()));
        }
        if (run.isReplaying() && replayingSteps > LONG_REPLAY_STEPS) {
            lines.add("Replaying " + Banners.bar(run.progress(), 20) + " · " + key(Command.RESTART)
                    + " starts a new run");
        } else if (game.status().over()) {
            lines.add("GAME OVER at frame " + steps + ", score "
                    + Words.number(game.status().score()) + " · " + key(Command.RESTART) + " restart · "
                    + key(Command.REWIND) + " rewind");
        } else if (pace == Pace.FROZEN) {
            lines.add("FROZEN at frame " + steps + " · F7 step · Shift-F7 back · F6 go on");
        } else if (pace == Pace.WAITING) {
            lines.add("PAUSED at frame " + steps + " · press any button to go on");
        }
        return lines;
    }

    private static int count(List<Drawable> drawables) {
        int count = drawables.size();
        for (Drawable drawable : drawables) {
            count += drawable instanceof Group group ? count(group.children()) : 0;
        }
        return count;
    }
}
