package arcade.core.session;

import arcade.api.Color;
import arcade.core.catalog.Listing;
import arcade.core.screens.Dialog;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The JARs that cannot be used, with the reason for the one that is chosen. One that lacks only trust can get it. */
final class ProblemsPage extends ListPage {
    private static final int WIDTH = 72;
    private static final int REASON_ROWS = 4;

    ProblemsPage(Session session) {
        super(session);
    }

    @Override
    Dialog dialog() {
        Listing listing = session.host.catalog().listing();
        List<Listing.Rejected> rejected = listing.problems();
        List<Dialog.Item> items = new ArrayList<>();
        for (Listing.Rejected each : rejected) {
            int index = items.size();
            items.add(Dialog.Item.action(
                    String.valueOf(each.file().getFileName()),
                    String.valueOf(each.file().getParent()),
                    () -> {
                        if (index < listing.untrusted().size()) {
                            session.pages.open(
                                    new TrustPage(session, listing.untrusted().get(index)));
                        }
                    }));
        }
        String reason = chosen() < rejected.size()
                ? "This JAR cannot be used: " + rejected.get(chosen()).reason()
                : "Every JAR is fine.";
        List<Dialog.Note> notes = Dialog.Note.wrapped(reason, WIDTH, REASON_ROWS, Color.WHITE);
        notes.addAll(Collections.nCopies(REASON_ROWS - notes.size(), Dialog.Note.GAP));
        return new Dialog(
                "PROBLEMS",
                Color.ORANGE,
                WIDTH,
                notes,
                items,
                chosen() < listing.untrusted().size() ? "Choose it to trust it · Esc back" : "Esc back");
    }
}
