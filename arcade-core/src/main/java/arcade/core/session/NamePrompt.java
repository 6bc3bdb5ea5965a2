package arcade.core.session;

import arcade.core.settings.Settings;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Asks for a name at launch, in a home where nobody has played or given one. */
final class NamePrompt {
    private final Session session;
    private boolean wanted;
    private @Nullable CompletableFuture<Boolean> databaseEmpty;

    NamePrompt(Session session) {
        this.session = session;
    }

    /** Asks at once if there is no database. Opening one here would delay the first frame. */
    void begin() {
        wanted = !session.host.settings().namesPlayer();
        if (wanted && !session.host.home().database().toFile().exists()) {
            open();
        }
    }

    /** Asks once the database has turned out to be empty, as {@code arcade dev} leaves it, and says whether it did. */
    boolean offer() {
        if (!wanted) {
            return false;
        } else if (databaseEmpty == null) {
            databaseEmpty = session.host.store().isKnownEmpty().exceptionally(unreadable -> false);
        }
        boolean due = databaseEmpty.getNow(false);
        if (due) {
            open();
        }
        return due;
    }

    private void open() {
        wanted = false;
        session.pages.open(new NamePage(session, "YOUR NAME", "", Settings.MAX_NAME_LENGTH, session::setPlayer));
    }
}
