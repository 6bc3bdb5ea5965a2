package arcade.core.session;

import arcade.api.Color;
import arcade.core.catalog.Listing;
import arcade.core.input.Input;
import arcade.core.process.InstalledPlugin;
import arcade.core.screens.Dialog;
import arcade.core.screens.Words;
import arcade.core.session.Permissions.Permission;
import arcade.runtime.step.Ticks;
import java.util.ArrayList;
import java.util.List;

/** Asks whether a JAR may run with the player's rights. */
final class TrustPage extends ListPage {
    private static final int WIDTH = 72;

    /** Keys that were meant for the menu must not answer a question that has come up by itself. */
    private static final int IGNORE_INPUT_STEPS = Ticks.PER_SECOND / 2;

    private final Listing.Untrusted jar;
    private int ignoreInputSteps;

    TrustPage(Session session, Listing.Untrusted jar) {
        super(session);
        this.jar = jar;
    }

    /** Opens the question for a JAR that has not been refused yet, if there is one, and says whether it did. */
    static boolean offer(Session session) {
        List<Listing.Untrusted> due = unanswered(session);
        if (!due.isEmpty()) {
            TrustPage page = new TrustPage(session, due.get(0));
            page.ignoreInputSteps = IGNORE_INPUT_STEPS;
            session.pages.open(page);
        }
        return !due.isEmpty();
    }

    private static List<Listing.Untrusted> unanswered(Session session) {
        List<Listing.Untrusted> all = session.host.catalog().listing().untrusted();
        return all.isEmpty() || !session.can(Permission.CONFIGURE)
                ? List.of()
                : all.stream()
                        .filter(jar -> session.host.uiState().recall(key(jar)).isEmpty())
                        .toList();
    }

    private static String key(Listing.Untrusted jar) {
        return "asked " + jar.digest();
    }

    @Override
    public void update(Input input, int steps) {
        if (ignoreInputSteps > 0) {
            ignoreInputSteps -= steps;
        } else {
            super.update(input, steps);
        }
    }

    @Override
    Dialog dialog() {
        List<Dialog.Note> notes = new ArrayList<>();
        notes.add(new Dialog.Note(String.valueOf(jar.file().getFileName()), Color.YELLOW));
        notes.addAll(Dialog.Note.wrapped("in " + jar.file().getParent(), WIDTH, 2, Color.GRAY));
        notes.add(Dialog.Note.GAP);
        notes.addAll(Dialog.Note.wrapped(whatItIs(), WIDTH, 3, Color.WHITE));
        notes.addAll(Dialog.Note.wrapped(
                "Once trusted, it can do all that you can: read and change your files, use the network and start programs.",
                WIDTH,
                2,
                Color.WHITE));
        List<Dialog.Item> items = new ArrayList<>();
        items.add(Dialog.Item.action("No, leave it unused", "Esc", this::back));
        items.add(Dialog.Item.action("Yes, I would run it as a program", "", this::trust));
        List<Listing.Untrusted> all = unanswered(session);
        if (all.size() > 1) {
            items.add(Dialog.Item.action("No to all " + all.size() + " new JARs", "", () -> {
                all.forEach(this::answered);
                back();
            }));
        }
        return new Dialog("TRUST THIS JAR?", Color.ORANGE, WIDTH, notes, items, "PROBLEMS in the menu asks again");
    }

    private String whatItIs() {
        if (jar.displays().isEmpty()) {
            return "Games cannot be confined on this system, so it has not been opened.";
        }
        // The name is the JAR's own word, and must not crowd out the cabinet's.
        InstalledPlugin first = jar.displays().get(0);
        int more = jar.displays().size() - 1;
        boolean shadows = jar.displays().stream()
                .anyMatch(display -> session.host.catalog().listing().display(display.id()) != null);
        return "It holds the display \"" + Words.fit(first.name(), 24) + "\""
                + (more > 0 ? " and " + more + " more" : "")
                + ". Unlike a game, a display cannot be confined."
                + (shadows ? " It has the id of one that you have, and may replace that." : "");
    }

    private void answered(Listing.Untrusted answered) {
        session.host.uiState().remember(key(answered), "");
    }

    @Override
    void back() {
        answered(jar);
        session.pages.back();
    }

    private void trust() {
        back();
        String next = jar.displays().isEmpty() ? "" : "; choose it in SETTINGS";
        var unused = session.host
                .catalog()
                .trust(jar)
                .thenRun(() -> session.notices.accept("Trusted " + jar.file().getFileName() + next));
    }
}
