package arcade.core.session;

import arcade.api.Event;
import arcade.core.input.Input;
import arcade.core.input.Presses;
import arcade.core.session.Permissions.Permission;
import arcade.core.settings.Setting;
import arcade.runtime.step.Ticks;

/** Counts for how long a person and the players in their room have done nothing, and then starts attract mode or ends the run. */
final class Idleness {
    private final Session session;
    private long steps;

    Idleness(Session session) {
        this.session = session;
    }

    void follow(Input input, int passed) {
        PageStack pages = session.pages;
        boolean acted = !input.commands().isEmpty();
        for (Event event : input.events()) {
            acted |= !Presses.isRepeat(event);
        }
        if (acted) {
            session.rooms.membership().ifPresent(own -> own.room.noteInput(own.member));
        }
        boolean friendActed = session.rooms.room().takeInput();
        boolean active = acted || friendActed || pages.isEmpty() || pages.top().isPlayingByItself();
        steps = active ? 0 : steps + passed;
        if (active) {
            return;
        } else if (pages.top() instanceof MenuPage) {
            if (exceeds(Setting.ATTRACT_SECONDS, 1)
                    && session.can(Permission.LOAD_AHEAD)
                    && !session.games().isEmpty()) {
                pages.open(new AttractPage(session));
            }
        } else if (exceeds(Setting.ABANDON_SECONDS, 1) && !session.can(Permission.OWN_SESSION)) {
            session.toMenu();
        } else if (exceeds(Setting.SUSPEND_MINUTES, 60) && session.isRemote() && session.activities.hasOwnGame()) {
            session.toMenu();
            session.notices.accept("You were idle, so your game has been closed");
        }
    }

    /** Says whether it has lasted longer than a setting in units of so many seconds. One of zero is never exceeded. */
    boolean exceeds(Setting time, int unitSeconds) {
        long limit = (long) session.settings().number(time) * unitSeconds * Ticks.PER_SECOND;
        return limit > 0 && steps > limit;
    }
}
