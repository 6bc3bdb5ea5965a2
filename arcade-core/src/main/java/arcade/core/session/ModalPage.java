package arcade.core.session;

import arcade.core.input.Command;

/** A page that Esc leaves, and that keeps every command from the pages beneath. */
abstract class ModalPage implements Page {
    final Session session;

    ModalPage(Session session) {
        this.session = session;
    }

    void leave() {
        session.pages.back();
    }

    @Override
    public boolean handle(Command command) {
        if (command == Command.PAUSE) {
            leave();
        }
        return true;
    }
}
