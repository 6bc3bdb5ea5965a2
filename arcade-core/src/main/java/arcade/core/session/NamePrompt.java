package arcade.core.session;

import arcade.core.settings.Settings;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Asks for a name at launch, in a home where nobody has played or given one. */
final class NamePrompt {
    private final Session session;
    private @Nullable CompletableFuture<Boolean> due;

    NamePrompt(Session session) {
        this.session = session;
    }

    /** Asks at once if there is no database. Commands such as {@code dev} leave an empty one, which takes a query. */
    void begin() {
        if (!session.host.settings().namesPlayer()) {
            due = session.host.home().database().toFile().exists()
                    ? session.host.store().isKnownEmpty().exceptionally(unreadable -> false)
                    : CompletableFuture.completedFuture(true);
            offer();
        }
    }

    /** Opens the page if it is due, once, and says whether it did. */
    boolean offer() {
        if (due == null || !due.getNow(false)) {
            return false;
        }
        due = null;
        session.pages.open(new NamePage(session, "YOUR NAME", "", Settings.MAX_NAME_LENGTH, session::setPlayer));
        return true;
    }
}
